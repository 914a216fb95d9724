"""The frogs on two legs, seen three-quarters on, for the games that scroll sideways."""

from cast import CAST, Frog
from frogs import BLUSH, CHEEK, MOUTH, foot, sockets
from motifs import TWINKLE, gold_star
from palette import CREAM, GOLD, INK, WHITE, light, mix
from side_poses import BLINK, CHEER, FALL, HIT, JUMP, RUN, STAND, THROW, Limb, Look, Stance
from svg import (
    Point, Sprite, disc, dots, line, num, oval, place, poses, rimmed, shape, stretch, tube,
)

# The head is drawn about the point between the eyes, the trunk about the hips.
HEAD = "M-1-3C12-4 22 1 26.5 6C33 13 30 20 22 23.5C12 28-7 28-16 23.5C-28 17-24-2-1-3Z"
TRUNK = "M0-32C10-32 17-20 17-8C17 3 9 7 0 7C-10 7-18 3-18-9C-18-21-10-32 0-32Z"
BELLY = "M8-28C13-24 16-16 16-8C16 1 11 5 5 5.6C0 0 0-20 8-28Z"
FLIPPER = "M-3-2Q1-4 5-1L14-1.5L13 1.5L16 4H-2Q-5 2-3-2Z"


def _path(*points: Point) -> str:
    return "M" + "L".join(f"{num(x)} {num(y)}" for x, y in points)


def _eye(frog: Frog, look: Look) -> str:
    if look is Look.BLINKING:
        return disc(0, 0, 6.4, frog.shade) + line("M-5 0Q0 4 5 0", INK, 2.1)
    if look is Look.JOYFUL:
        return disc(0, 0, 6.4, light(frog.skin)) + line("M-4.2 2Q0-5 4.2 2", INK, 2.4)
    if look is Look.SHOCKED:
        return disc(0, -0.5, 7.8, frog.eye, 1.3) + disc(1, -0.5, 1.8, INK)
    white = disc(0, 0, 6.6, frog.eye, 1)
    if look is Look.OUT:
        return white + line("M-3.2-3.2L3.2 3.2M3.2-3.2L-3.2 3.2", INK, 2.3)
    pupil = disc(0, 0, 3.9, INK) + disc(-1, -1.5, 1.4, WHITE)
    eye = white + place(pupil, 2.1, 2 if look is Look.WORRIED else 0)
    if look is Look.SPITTING:
        eye += shape("M-5.6-4.2C-2-9 7-6.5 6.6-1Z", frog.shade, 1.4)
    return eye


def _mouth(frog: Frog, look: Look) -> str:
    if look in (Look.EAGER, Look.JOYFUL):
        lips = "M-3 13Q12 16.5 26 12.5C22 25 2 27-3 13Z"
        tongue = shape("M3 20.5Q9 16 16 21.7Q9 24.5 3 20.5Z", BLUSH)
        return shape(lips, MOUTH) + tongue + line(lips, INK, 1.7)
    if look is Look.WORRIED:
        return oval(14, 18, 4.6, 3.8, MOUTH, 1.7)
    if look is Look.SHOCKED:
        return oval(12, 18, 8.5, 6.2, MOUTH, 1.7) + oval(11, 21.3, 4.6, 2, BLUSH)
    if look is Look.OUT:
        tongue = shape("M12 17V23C12 28 20 28 20 23V16Z", BLUSH, 1.5)
        return tongue + line("M-1 18Q3 14 8 17T18 16.5T29 15", INK, 1.9)
    if look is Look.SPITTING:
        lips = oval(29, 14, 5.4, 7, frog.skin, 2) + oval(30, 14, 2.6, 4, MOUTH)
        return lips + line("M8 11Q14 16 8 22", INK, 1.6)
    return line("M-2 14Q12 22 29.5 14.5M-3.6 15.6L-.8 12.4", INK, 2)


def _eyes(frog: Frog, look: Look) -> str:
    return "".join(place(disc(0, 0, 7.7, frog.skin) + _eye(frog, look), x) for x in (11, -11))


def _head(frog: Frog, look: Look) -> str:
    skin = shape(HEAD, frog.shade) + place(stretch(shape(HEAD, frog.skin), 0.95, 0.86), 1, -0.4)
    nose = dots(((16, 10.4), (20.5, 10.2)), INK, 1.7)
    freckles = stretch(frog.freckles_at(10, 15, 1.2), -1, 1) if frog.freckles else ""
    face = oval(-10, 15, 4.6, 3.1, CHEEK) + freckles + nose + _mouth(frog, look)
    brow = place(_eyes(frog, look) + frog.headwear, 2.5)
    return place(sockets(), 2.5) + skin + line(HEAD, INK, 2.2) + face + brow


def _belly_colour(frog: Frog) -> str:
    return frog.belly or mix(frog.skin, CREAM, 0.75)


def _trunk(frog: Frog) -> str:
    skin = shape(TRUNK, frog.shade) + place(stretch(shape(TRUNK, frog.skin), 0.9, 0.9), 1, -2)
    pattern = place(stretch(frog.pattern, 0.72, 0.8), -7.5, -9.5)
    belly = shape(BELLY, _belly_colour(frog))
    return stretch(skin + belly + pattern + line(TRUNK, INK, 2.2), frog.girth, 1)


def _flipper(colour: str) -> str:
    pads = ((13.5, -1), (16, 2.6))
    outline = shape(FLIPPER, INK, 4) + dots(pads, INK, 7.6)
    return outline + shape(FLIPPER, colour) + dots(pads, light(colour, 0.4), 3.9)


def _leg(frog: Frog, hip: Point, leg: Limb, colour: str) -> str:
    thigh, shin = _path(hip, leg.joint), _path(leg.joint, leg.end)
    # The outline starts partway down the thigh, so that the leg grows out of the trunk.
    root = ((hip[0] * 2 + leg.joint[0]) / 3, (hip[1] * 2 + leg.joint[1]) / 3)
    outline = line(_path(root, leg.joint), INK, 12.6) + line(shin, INK, 9.4)
    outline += place(_flipper(frog.feet or colour), *leg.end, leg.turn)
    flesh = line(shin, colour, 5.4) + line(thigh, colour, 8.6)
    return outline + flesh + frog.dapple_between(root, leg.joint)


def _arm(frog: Frog, arm: Limb, colour: str) -> str:
    path = _path((0, 0), arm.joint, arm.end)
    hand = place(foot(frog.feet or colour), *arm.end, arm.turn, 0.88)
    return line(path, INK, 8) + hand + line(path, colour, 4.4)


def _upright(frog: Frog, stance: Stance) -> str:
    x, y = stance.hips
    limbs = frog.in_limb_colours()
    near, far = limbs.skin, mix(limbs.skin, limbs.shade, 0.85)
    behind = place(_arm(frog, stance.arms[1], far), 9, -20) + _trunk(frog)
    head = place(place(_head(frog, stance.look), -2, -25), 0, -27, stance.nod)
    # A raised arm starts further back, to clear the head.
    shoulder = -11 if stance.look in (Look.JOYFUL, Look.WORRIED, Look.SHOCKED) else -3
    before = place(frog.neckwear, 0, -23.5) + place(_arm(frog, stance.arms[0], near), shoulder, -19)
    figure = _leg(frog, (x + 5, y), stance.legs[1], far) + place(behind, x, y, stance.lean)
    figure += _leg(frog, (x - 4, y + 2), stance.legs[0], near)
    return rimmed(figure + place(before + head, x, y, stance.lean), CREAM, 1.2)


def _ball(frog: Frog, quarter: int) -> str:
    hide = disc(0, 0, 23, frog.shade) + disc(0.5, -1, 20.5, frog.skin)
    hide += shape("M22 4A22 22 0 0 1 2 22Q4 6 22 4Z", _belly_colour(frog))
    hide += place(frog.pattern, -12, 2, 10, 0.72) + disc(0, 0, 23, "none", 2.2)
    leg = tube("M-4 15L6 12", frog.in_limb_colours().skin, 8, 1.8)
    leg += place(_flipper(frog.feet or frog.skin), 1, 18, -24, 0.75)
    face = oval(1, 1, 3.2, 2.2, CHEEK) + line("M6 1Q13 7 22 3", INK, 1.9)
    eyes = place(sockets() + _eyes(frog, Look.CALM) + frog.headwear, 5, -11.5, 22, 0.68)
    scarf = place(frog.neckwear, 5, 6, 8, 0.7)
    return rimmed(place(hide + leg + scarf + face + eyes, 0, 27, 90 * quarter), CREAM, 1.2)


def _knocked_out(frog: Frog) -> str:
    limbs = frog.in_limb_colours()
    legs = _leg(frog, (-16, 40), Limb((-28, 41), (-32, 29), 215), limbs.shade)
    trunk = place(stretch(_trunk(frog), 0.66, 1), -17, 38.5, 90)
    trunk += _leg(frog, (-17, 43), Limb((-26, 45), (-33, 45), 180), limbs.skin)
    arm = place(_arm(frog, Limb((-6, 5), (-12, 4), 268), limbs.skin), 3, 40)
    head = place(stretch(_head(frog, Look.OUT), 0.95, 0.82), 20, 28.5)
    figure = legs + trunk + place(frog.neckwear, 0, 37, 90, 0.7) + arm + head
    stars = ((-6, 10, -15), (14, 0, 10), (42, 6, 25))
    return rimmed(figure, CREAM, 1.2) + "".join(place(gold_star(6, 1.4), *at) for at in stars)


def _frames(frog: Frog) -> list[str]:
    jolt = tube("M25-36l6-7M32-24l9-4M14-44l2-6", GOLD, 2.6, 1.4)
    twinkle = shape(TWINKLE, GOLD, 2.2)
    glitter = place(twinkle, -41, -37, scale=0.65) + place(twinkle, 41, -40, scale=0.55)
    return [
        *(_upright(frog, stance) for stance in (STAND, BLINK, *RUN, JUMP, FALL)),
        *(_ball(frog, quarter) for quarter in range(4)),
        _upright(frog, HIT) + jolt,
        _knocked_out(frog),
        _upright(frog, CHEER) + glitter,
        _upright(frog, THROW) + line("M44-17l6-4M46-9h7M44-1l6 4", CREAM, 2.4),
    ]


def side_sprites(frog: Frog) -> list[Sprite]:
    return poses(f"{frog.name}-side", 112, 112, _frames(frog))


def sprites() -> list[Sprite]:
    return [made for frog in CAST for made in side_sprites(frog)]
