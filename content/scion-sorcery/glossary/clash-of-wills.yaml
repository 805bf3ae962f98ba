name: Clash of Wills
definition: A contest between two supernatural powers that oppose each other.
see: rules/clash-of-wills
base-game: yes
