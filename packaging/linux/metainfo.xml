<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$app_id</id>
  <name>Tablehand</name>
  <summary>Keep Bullets, card decks and the fate pot</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Tablehand is a companion for a tabletop game master. It keeps a Bullet ledger, a deck of
      cards for each seat, a pot of fate chips, other games' tokens and the turn order, and saves
      after every action. Players can hold their own hand on a phone.
    </p>
    <p>A second window, for a projector or television, shows the players what they may see.</p>
  </description>
  <launchable type="desktop-id">tablehand.desktop</launchable>
  <provides>
    <binary>tablehand</binary>
    <mediatype>$mime_type</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
