"""Opens a bare pygame window, as the yardstick for launch time and memory."""

import time

import pygame

pygame.display.init()
pygame.font.init()
window = pygame.Window("Bare", (1280, 800))
while not pygame.event.get(pygame.QUIT):
    window.get_surface().fill("darkgreen")
    window.flip()
    time.sleep(0.05)
