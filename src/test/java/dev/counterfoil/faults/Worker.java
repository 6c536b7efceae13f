package dev.counterfoil.faults;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.OutcomeUnknownException;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.UnavailableException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;

/**
 * A client process. It carries out each line {@code ID KEY VERB COUNTER ARGUMENT} through the public API, on a thread
 * of its own, and answers {@code ID OUTCOME TEXT}.
 */
public final class Worker {
    private static volatile Duration behind = Duration.ZERO;

    private Worker() {}

    /** Takes the database's URL and, to turn the restored-copy check on, a folder. */
    public static void main(String[] args) throws IOException {
        Options options = Options.defaults()
                .withWaitLimit(Duration.ofSeconds(1))
                .withClock(new SteppedClock())
                .withLastSeenFolder(args.length > 1 ? Path.of(args[1]) : null);
        Book book = Book.open(args[0], options);
        ExecutorService threads = Executors.newCachedThreadPool();
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            String[] words = line.split(" ", -1);
            threads.execute(() ->
                    System.out.println(words[0] + " " + answer(book, words).replace('\n', ' ')));
        }
        Runtime.getRuntime().halt(0);
    }

    private static String answer(Book book, String[] words) {
        try {
            return "DONE " + run(book.withKey(words[1]), words[1], words[2], words[3], words[4]);
        } catch (OutcomeUnknownException e) {
            return "UNKNOWN " + e.getCause();
        } catch (UnavailableException e) {
            return "UNAVAILABLE " + e.reason() + ": " + e.getMessage();
        } catch (RefusedException e) {
            return "REFUSED " + e.reason() + ": " + e.getMessage();
        } catch (RuntimeException | Error e) {
            e.printStackTrace();
            return "BROKE " + e;
        }
    }

    /** The key doubles as reference or reason, which ties every stored entry to its call. */
    private static String run(Book book, String key, String verb, String counter, String argument) {
        return switch (verb) {
            case "issue" ->
                issue(
                                book,
                                counter,
                                Request.one()
                                        .withCount(Integer.parseInt(argument))
                                        .withReference(key))
                        .stream()
                        .map(Allocation::number)
                        .collect(Collectors.joining(","));
            case "void" -> book.voidNumber(counter, argument, key).number();
            case "reset" ->
                Long.toString(book.reset(counter, Reset.to(Long.parseLong(argument)), key)
                        .afterValue());
            case "clock" -> {
                behind = Duration.ofSeconds(Long.parseLong(argument));
                yield argument;
            }
            default -> throw new IllegalArgumentException(verb);
        };
    }

    /** A clerk whose clock is doubted vouches for its date, right or wrong. */
    private static List<Allocation> issue(Book book, String counter, Request request) {
        try {
            return book.issue(counter, request);
        } catch (RefusedException e) {
            if (e.reason() != RefusedException.Reason.WRONG_CLOCK) {
                throw e;
            }
            return book.issue(counter, request.withDate(LocalDate.now(new SteppedClock())));
        }
    }

    private static final class SteppedClock extends Clock {
        @Override
        public Instant instant() {
            return Instant.now().minus(behind);
        }

        @Override
        public ZoneId getZone() {
            return ZoneOffset.UTC;
        }

        @Override
        public Clock withZone(ZoneId zone) {
            return Clock.offset(Clock.system(zone), behind.negated());
        }
    }
}
