package dev.counterfoil.cli;

import dev.counterfoil.ledger.Book;

/** Names a held counter's numbers that went out twice, which lifting its hold does not put right. */
public final class GivenTwiceWarnings {
    private GivenTwiceWarnings() {}

    /** The counter need not exist: a request that is sent again may name it as it was called before. */
    public static void print(Invocation invocation, String counter) {
        Book book = invocation.book();
        if (book.findCounter(counter).isPresent()) {
            book.recovery()
                    .givenTwice(counter)
                    .forEach(number -> invocation.out().warn(number.description()));
        }
    }
}
