<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$id</id>
  <name>Doublets</name>
  <summary>The solitaire of doubling</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Doublets developers</developer_name>
  <url type="homepage">$home</url>
  <description>
    <p>
      One pile climbs by doubling: A 2 4 8 3 6 Q J 9 5 10 7. Playing every card that fits wins a
      third of deals. Good play wins nearly all, and the game teaches you how.
    </p>
    <ul>
      <li>A coach whose hints name five techniques, and a review of each lost game</li>
      <li>A course of puzzles, and an endless rated supply</li>
      <li>Graded deals that are proven winnable, and a daily deal</li>
      <li>Every move saved as you make it</li>
      <li>Speech, large print and high contrast</li>
    </ul>
  </description>
  <launchable type="desktop-id">doublets.desktop</launchable>
  <provides>
    <binary>doublets</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$day"/>
  </releases>
</component>
