"""The skeleton that every character is drawn on. `tools.art.cast.scott` is a worked example.

1. Describe a `character.Character`: a `Build`, a style from `arms` and one from `legs`, a shoe
   from `shoes`, and functions that draw the head (with `face`) and the torso (with `clothes`).
2. Key each `pose.Pose` by its hip, wrists and ankles. Vary one with `but`, `near_hand`, `far_foot`
   and the like, and make in-betweens with `pose.blend`. `gait.planted` stands a foot on the ground,
   `gait.walk` makes a walk cycle, and `smears` has speed lines, arcs, sweat and stars.
3. Bake with `sprite.reel` and `sprite.portrait`, or draw into a larger picture with
   `actor.Actor`. Check the sheet with `python -m tools.art.contact`.

A character faces right, and its near limbs are those on the left of the picture. The spaces are:

pose   (0, 0) is the ground under the character and up is negative. A unit is `Build.scale` pixels.
torso  (0, 0) is the hip and (0, -`Build.torso`) the collar. `Figure.torso` bends it into the pose.
head   (0, 0) is between the eyes and the ear. A face is about 100 units tall.
bone   x runs from 0 to 100 along the bone, and +y is the side that the knee or elbow points to.
hand   (0, 0) is the wrist, +x runs to the fingers, and the thumb is at -y. A grip is at (13, 0).
shoe   (0, 0) is the ankle, +x runs to the toe, and the sole is at y = 10.
"""
