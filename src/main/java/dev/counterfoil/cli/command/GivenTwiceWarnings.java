package dev.counterfoil.cli.command;

/** Names a held counter's numbers that went out twice, which lifting its hold does not put right. */
public final class GivenTwiceWarnings {
    private GivenTwiceWarnings() {}

    public static void print(Invocation invocation, String counter) {
        invocation
                .book()
                .recovery()
                .givenTwice(counter)
                .forEach(number -> invocation.out().warn(number.description()));
    }
}
