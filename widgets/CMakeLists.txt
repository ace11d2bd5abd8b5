find_package(QCustomPlotQt6 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(downhill_widgets STATIC ${sources})
set_target_properties(downhill_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(downhill_widgets
    PUBLIC downhill_core Qt6::Widgets
    PRIVATE Qt6::PrintSupport Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(downhill_widgets PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QLabel> <QMouseEvent> <QPainter> <QToolButton> <QWidget>)

# The one file that includes the large qcustomplot.h.
set_source_files_properties(plot.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB bundled CONFIGURE_DEPENDS ${resources}/fonts/*.otf ${resources}/icons/*.svg ${resources}/style.qss)
qt_add_resources(downhill_widgets look PREFIX / BASE ${resources} FILES ${bundled} OPTIONS --no-compress)
