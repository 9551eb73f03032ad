"""The modes: what each allows, scores, saves and offers. None of them imports pygame."""
