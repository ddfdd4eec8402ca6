// The least that any Qt Widgets program pays: an empty window that quits after its first paint.

#include <QApplication>
#include <QTimer>
#include <QWidget>

namespace {

class BareWindow : public QWidget {
    void paintEvent(QPaintEvent*) override { QTimer::singleShot(0, qApp, &QCoreApplication::quit); }
};

} // namespace

int main(int count, char** arguments) {
    const QApplication application(count, arguments);
    BareWindow window;
    window.show();
    return QApplication::exec();
}
