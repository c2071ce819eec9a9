from tests.tiny import Indifferent

JUDGEMENT = Indifferent()
