demo-channel = duels
demo-player = Player { $number }
demo-topic-practice = A simulated Discord. Play with the buttons, or type / for commands such as /learn and /rules.
demo-topic-both-seats = A simulated Discord. Change seats with “Viewing as” above. Type / for commands such as /learn and /rules.
demo-ready =
    Your match is ready at { $address }
    Press Ctrl-C to stop. Nothing is kept.
