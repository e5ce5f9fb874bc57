# Generated from the source: see docs/languages.md.

action-close = close
action-exchange = exchange
action-marry = marry
counter-closed = closed
counter-holds = holds
counter-led = led
counter-marriages = marriages
schnapsen-must-beat = You must beat the lead if you can.
schnapsen-must-follow = The stock is not open, so you must follow suit.
schnapsen-must-trump = You cannot follow suit, so you must trump.
schnapsen-no-exchange = Only {$card} is exchanged for the turned card.
schnapsen-no-marriage = A marriage is the king and queen of one suit.
schnapsen-not-on-lead = Only the leader may do that.
schnapsen-not-open = The stock is empty or closed.
sedma-must-take = Go on with a {$ranks}, or stop.
sedma-no-stop = Only a leader that has been beaten may stop.
