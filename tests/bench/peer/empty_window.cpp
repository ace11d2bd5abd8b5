#include <qcustomplot.h>

/// The least that a Qt program with a plot has to do before it shows anything.
int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QMainWindow window;
    auto* plot = new QCustomPlot;
    plot->addGraph()->setData({0, 5}, {5, 0});
    window.setCentralWidget(plot);
    window.resize(1600, 900);
    window.show();
    return QApplication::exec();
}
