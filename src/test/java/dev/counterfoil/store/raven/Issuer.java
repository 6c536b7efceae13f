package dev.counterfoil.store.raven;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.model.Options;
import java.io.IOException;
import java.time.Duration;

/** A process that says when it is ready, waits for a line, and prints the numbers that it then issues. */
public final class Issuer {
    private Issuer() {}

    public static void main(String[] args) throws IOException {
        try (Counterfoil book = Counterfoil.open(args[0], Options.defaults().withWaitLimit(Duration.ofMinutes(2)))) {
            System.out.println(book.describe().status());
            System.in.read();
            for (int i = 0; i < Integer.parseInt(args[1]); i++) {
                System.out.println(book.issue("invoices").value());
            }
        }
    }
}
