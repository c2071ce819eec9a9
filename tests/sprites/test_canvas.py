import pygame
from hypothesis import given
from hypothesis import strategies as st

from sprites.canvas import Canvas, Frame

FRAME = Frame(40, 30)


def _image(size, colour):
    image = pygame.Surface(size, pygame.SRCALPHA)
    image.fill(colour)
    return image


BACKDROP = _image(FRAME, "#203040")
IMAGES = [_image((14, 18), colour) for colour in ("#ff0000ff", "#00ff0080", "#0000ffc0")]
layers = st.tuples(
    st.sampled_from(IMAGES), st.sampled_from([1, 0.5]), st.sampled_from([(-4, 3), (6, 6), (30, 20)])
)


def show(canvas, screen, frame):
    canvas.draw(BACKDROP)
    for image, opacity, place in frame:
        canvas.draw(image, opacity, topleft=place)
    return canvas.present(screen)


@given(st.lists(st.lists(layers, max_size=5), min_size=1, max_size=4))
def test_repainting_only_what_changed_gives_the_same_picture_as_starting_afresh(frames):
    canvas, screen, fresh = Canvas(FRAME), pygame.Surface(FRAME), pygame.Surface(FRAME)
    for frame in frames:
        show(canvas, screen, frame)
    show(Canvas(FRAME), fresh, frames[-1])
    assert pygame.image.tobytes(screen, "RGB") == pygame.image.tobytes(fresh, "RGB")
    assert not show(canvas, screen, frames[-1])
