<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="$mime_type">
    <comment>Tablehand campaign</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="tablehand"/>
    <glob pattern="*.tablehand"/>
  </mime-type>
</mime-info>
