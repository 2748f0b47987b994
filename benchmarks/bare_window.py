"""The baseline for launch and memory: a main window with three empty tabs."""

from PySide6.QtWidgets import QApplication, QMainWindow, QTabWidget, QWidget

app = QApplication([])
window, tabs = QMainWindow(), QTabWidget()
for name in ("One", "Two", "Three"):
    tabs.addTab(QWidget(), name)
window.setCentralWidget(tabs)
window.resize(1280, 720)
window.show()
app.exec()
