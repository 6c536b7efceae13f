package dev.counterfoil.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Request;
import dev.counterfoil.testing.ChildJvm;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** A process that issues numbers and prints each: {@code URL COUNTER COUNT [CODE]...}, taking the codes in turn. It begins when a line is sent to it. */
public final class Issuer {
    private Issuer() {}

    public static void main(String[] arguments) throws IOException {
        try (Book book = Book.open(arguments[0], BookFixture.PATIENT)) {
            System.out.println("ready");
            System.in.read();
            for (int i = Integer.parseInt(arguments[2]); i > 0; i--) {
                String code = arguments.length == 3 ? null : arguments[3 + i % (arguments.length - 3)];
                System.out.println(
                        book.issue(arguments[1], Request.one().withCode(code).withCreateIfMissing(true))
                                .get(0)
                                .value());
            }
        }
    }

    /** Returns a process that is ready to begin. */
    public static ChildJvm start(String url, String counter, int count, String... codes) {
        return ChildJvm.start(
                Issuer.class,
                Stream.concat(Stream.of(url, counter, Integer.toString(count)), Stream.of(codes))
                        .toArray(String[]::new));
    }

    /** Lets the processes begin together. */
    public static void begin(List<ChildJvm> issuers) {
        issuers.forEach(issuer -> assertThat(issuer.readLine()).isEqualTo("ready"));
        issuers.forEach(issuer -> issuer.send("go"));
    }
}
