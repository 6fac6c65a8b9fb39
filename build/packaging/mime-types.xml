<?xml version="1.0" encoding="utf-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-waystead-package">
    <comment>Waystead mod package</comment>
    <sub-class-of type="application/zip"/>
    <icon name="waystead"/>
    <glob pattern="*.wsmod"/>
  </mime-type>
  <mime-type type="application/x-waystead-save">
    <comment>Waystead saved game</comment>
    <icon name="waystead"/>
    <glob pattern="*.wssave"/>
  </mime-type>
  <mime-type type="application/x-waystead-map">
    <comment>Waystead map</comment>
    <sub-class-of type="application/json"/>
    <icon name="waystead"/>
    <glob pattern="*.map.json"/>
  </mime-type>
  <!-- Windows pictures have this ending too. Being a zip tells the two apart. -->
  <mime-type type="application/x-widelands-map">
    <comment>Widelands map</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.wmf"/>
  </mime-type>
  <mime-type type="application/x-settlers2-map">
    <comment>Settlers II map</comment>
    <magic><match type="string" offset="0" value="WORLD_V1.0"/></magic>
    <glob pattern="*.swd"/>
    <glob pattern="*.wld"/>
  </mime-type>
</mime-info>
