"""What the Docks' settings share: containers, cranes, lamps, fog, the sea and wet floors."""
