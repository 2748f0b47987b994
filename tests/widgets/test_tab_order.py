import gc

from PySide6.QtWidgets import QLabel, QMenuBar, QWidget
from shiboken6 import delete, isValid

from tablehand.widgets.fields import Field
from tablehand.widgets.keys.tab_order import tab_stops
from tablehand.widgets.layouts import column


def test_a_widget_that_goes_takes_no_other_with_it(qtbot):
    window, first, middle, last = QWidget(), Field("First"), Field("Middle"), Field("Last")
    qtbot.addWidget(window)
    window.setLayout(column(first, QLabel("Between"), middle, last))
    menu = QMenuBar(window).addMenu("Made by Qt")
    assert tab_stops(window) == [first, middle, last]
    delete(first)
    delete(last)
    gc.collect()
    assert isValid(menu)
    assert tab_stops(window) == [middle]


def test_an_empty_window_has_no_stops(qtbot):
    qtbot.addWidget(window := QWidget())
    assert tab_stops(window) == []
