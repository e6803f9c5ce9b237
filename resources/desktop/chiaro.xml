<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-chiaro">
    <comment>Chiaro document</comment>
    <sub-class-of type="application/json"/>
    <icon name="chiaro"/>
    <glob pattern="*.chiaro"/>
  </mime-type>
</mime-info>
