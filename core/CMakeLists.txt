find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(FastFloat REQUIRED)
find_package(hwy 1.0 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(ZLIB REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY NAMES csv libcsv REQUIRED)
find_path(ZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(ZIP_LIBRARY NAMES zip libzip REQUIRED)

include(definitions/lists.cmake)

# The engine is a library of its own so that, for a browser, it can be built for speed and the rest for size.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
set(engine ${sources})
list(FILTER engine INCLUDE REGEX "^(support|notation|definitions|kernels|algebra|data|import|model|training|landscape|planes)/")
list(REMOVE_ITEM sources ${engine})
add_library(downhill_engine STATIC ${engine})
add_library(downhill_core STATIC ${sources})
target_link_libraries(downhill_core PUBLIC downhill_engine)
if(EMSCRIPTEN)
    target_compile_options(downhill_engine PRIVATE -O3)
endif()

target_include_directories(downhill_engine PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/generated)
# New vectors and matrices hold zeros, as the standard containers do.
target_compile_definitions(downhill_engine PUBLIC EIGEN_INITIALIZE_MATRICES_BY_ZERO)
target_link_libraries(downhill_engine PUBLIC Qt6::Core Eigen3::Eigen)
foreach(library downhill_engine downhill_core)
    target_include_directories(${library} SYSTEM PRIVATE ${CSV_INCLUDE_DIR} ${ZIP_INCLUDE_DIR})
    target_link_libraries(${library}
        PRIVATE FastFloat::fast_float hwy::hwy ICU::i18n ICU::uc ${CSV_LIBRARY} ${ZIP_LIBRARY} ZLIB::ZLIB)
    if(static_libraries)
        target_compile_definitions(${library} PRIVATE U_STATIC_IMPLEMENTATION ZIP_STATIC)
    endif()
    target_precompile_headers(${library} PRIVATE
        <Eigen/Core> <QCoreApplication> <QStringList> <algorithm> <cmath> <functional> <memory> <optional> <span> <vector>)
endforeach()

# Highway compiles these files once per instruction set by including them in themselves.
file(GLOB_RECURSE kernels *kernels.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

# Resources are left unpacked: they then open at once, and a download packs them better as a whole.
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB translations CONFIGURE_DEPENDS ${resources}/translations/*.ts)
qt_add_lrelease(downhill_core TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(downhill_core translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled}
    OPTIONS --no-compress)
# Qt's own Russian, for its buttons and dialogs, is bundled too, since most systems have no Qt to take it from.
find_path(QT_TRANSLATIONS qtbase_ru.qm REQUIRED NO_CMAKE_FIND_ROOT_PATH
    HINTS ${QT_HOST_PATH} ${QT6_INSTALL_PREFIX} PATH_SUFFIXES ${QT6_INSTALL_TRANSLATIONS} share/qt6/translations)
qt_add_resources(downhill_core qt_translations PREFIX /translations BASE ${QT_TRANSLATIONS}
    FILES ${QT_TRANSLATIONS}/qtbase_ru.qm OPTIONS --no-compress)
qt_add_resources(downhill_core data PREFIX / BASE ${resources} FILES ${resources}/data/digits.csv.gz)
file(GLOB lessons CONFIGURE_DEPENDS ${resources}/lessons/*.downhill)
qt_add_resources(downhill_core lessons PREFIX / BASE ${resources} FILES ${lessons} OPTIONS --no-compress)
file(GLOB_RECURSE examples CONFIGURE_DEPENDS ${resources}/examples/*.downhill)
qt_add_resources(downhill_core examples PREFIX / BASE ${resources} FILES ${examples} OPTIONS --no-compress)
