<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.twentyone.TwentyOne</id>
  <!-- AppStream requires this. It covers this one file, and not the game. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Twenty-One</name>
  <summary>Blackjack with dominoes</summary>
  <description>
    <p>
      Buy tiles to get as near to 21 as you dare: the more tiles a winning hand holds, the more the
      bank pays. Two to five play, and everyone takes the bank in turn.
    </p>
    <p>
      Play against computers that see only what you would see in their seats, or pass one machine
      round the table. The stakes are play money, and the game never uses the network.
    </p>
  </description>
  <launchable type="desktop-id">twentyone.desktop</launchable>
  <provides>
    <binary>twentyone</binary>
    <mediatype>application/x-twentyone-match</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
</component>
