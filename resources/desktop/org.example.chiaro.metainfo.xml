<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- AppStream wants a reversed domain name, and Chiaro has none. This one is reserved. -->
  <id>org.example.chiaro</id>
  <name>Chiaro</name>
  <summary>Edit and compare the lights of a 3D scene</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Chiaro opens a 3D model and lets you place and tune its directional, point and spot lights while the picture
      follows. It shows two ways of lighting a scene side by side, and says what each light gives any pixel.
    </p>
    <p>Lights can be exported as glTF or GLSL, and pictures can be rendered from the command line.</p>
  </description>
  <launchable type="desktop-id">chiaro.desktop</launchable>
  <provides>
    <binary>chiaro</binary>
    <mediatype>application/x-chiaro</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
