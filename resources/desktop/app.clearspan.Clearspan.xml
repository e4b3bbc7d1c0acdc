<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-clearspan">
    <comment>Clearspan floorplan</comment>
    <sub-class-of type="application/json"/>
    <icon name="app.clearspan.Clearspan"/>
    <glob pattern="*.clearspan"/>
  </mime-type>
</mime-info>
