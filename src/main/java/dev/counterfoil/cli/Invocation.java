package dev.counterfoil.cli;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.sharing.OwnCounters;
import dev.counterfoil.workstation.AutomaticBackups;
import dev.counterfoil.workstation.Passwords;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one command works with. A book is opened only when it is asked for. */
public final class Invocation implements AutoCloseable {
    public static final String PASSWORD = "COUNTERFOIL_PASSWORD";

    private final BookCommand command;
    private final Terminal terminal;
    private final Workstation workstation;
    private final Output out;
    private final List<Book> opened = new ArrayList<>();
    private @Nullable SavedConnection connection;
    private @Nullable Book book;

    public Invocation(BookCommand command, Terminal terminal, Workstation workstation, Output out) {
        this.command = command;
        this.terminal = terminal;
        this.workstation = workstation;
        this.out = out;
    }

    public Output out() {
        return out;
    }

    public Workstation workstation() {
        return workstation;
    }

    public Terminal terminal() {
        return terminal;
    }

    /** Prints a command's one answer, and returns its exit code. */
    public Exit answer(JsonLine fields, Message text) {
        out.result(fields, text);
        return Exit.DONE;
    }

    /** Does something after a write. The write stands, which the exit code of a failure would deny, so that is only a warning. */
    public void afterwards(Runnable step) {
        findAfterwards(() -> {
            step.run();
            return Optional.empty();
        });
    }

    /** Likewise reads something, and finds nothing if that fails. */
    public <T> Optional<T> findAfterwards(Supplier<Optional<T>> read) {
        try {
            return read.get();
        } catch (CounterfoilException e) {
            out.warn(e.description().causeOnly());
            return Optional.empty();
        }
    }

    public Exit answer(Entry written, Message text) {
        return answer(JsonLine.of(written), text);
    }

    /** Returns what {@code --db} stands for. */
    public SavedConnection connection() {
        if (connection == null) {
            if (command.databases.size() > 1) {
                throw InvalidInputException.because("cli.one-database");
            }
            connection = workstation.choose(command.databases.stream()
                    .findFirst()
                    .or(() -> terminal.findVariable("COUNTERFOIL_DB"))
                    .orElse(null));
        }
        return connection;
    }

    public Book book() {
        if (book == null) {
            book = open(connection(), findPassword().orElse(null));

            new OwnCounters(workstation, connection()).stopThoseThatMeet(book).forEach(out::warn);
        }
        return command instanceof WriteCommand write ? book.withKey(write.key()) : book;
    }

    /** Opens a book until the command ends. At a terminal, it asks for a password that turns out to be needed. */
    public Book open(SavedConnection target, @Nullable String password) {
        Book candidate = workstation.open(target, options(password));
        opened.add(candidate);
        if (password == null && terminal.isInteractive() && !workstation.isOwn(target) && wantsPassword(candidate)) {
            Optional<String> typed = askPassword(target.name());
            if (typed.isPresent()) {
                return open(target, typed.get());
            }
        }
        return candidate;
    }

    Options options(@Nullable String password) {
        Options options = Options.defaults().withPassword(password).withNotices(out::note);
        return command.waitLimit == null ? options : options.withWaitLimit(command.waitLimit);
    }

    /** Returns the password for a second database, from the environment; null leaves it to the keyring. */
    @Nullable
    String otherPassword(SavedConnection other) {
        return terminal.findVariable("COUNTERFOIL_TO_PASSWORD")
                .or(() -> findPassword().filter(first -> !other.passwordSaved()))
                .orElse(null);
    }

    /** Returns the password that the environment gives. */
    public Optional<String> findPassword() {
        return terminal.findVariable(PASSWORD);
    }

    public Optional<String> findDefaultCode(String counter) {
        return workstation.defaultCodes().find(this::book, counter);
    }

    /** Asks for a connection's password, if someone is there to ask. */
    public Optional<String> askPassword(String connection) {
        return terminal.askPassword(out.say(Message.of("cli.password-for", connection)));
    }

    /** Says how to read this computer's copy of a book that does not answer, if it has one. */
    public Optional<Message> findCopyAdvice() {
        return Optional.ofNullable(connection)
                .flatMap(workstation::findLastSeen)
                .map(seen -> Message.of("cli.copy-advice", seen.truncatedTo(ChronoUnit.SECONDS)));
    }

    public Message explain(CounterfoilException failure) {
        return connection == null ? failure.description() : workstation.explain(connection, failure);
    }

    /** Brings the book's copies and automatic backups up to date. It comes after the answer has been printed. */
    public void keepSafe() {
        if (book != null) {
            AutomaticBackups backups = workstation.backups(connection());
            Optional<Message> uncopied = book.copies().catchUp(false).map(why -> Message.of("cli.copy-failed", why));
            boolean tried = backups.runIfDue(book, false);
            backups.findFailure(Language.NEUTRAL)
                    .filter(why -> tried)
                    .map(why -> Message.of("cli.daily-backup-failed", why))
                    .or(() -> uncopied)
                    .ifPresent(out::warn);
        }
    }

    /** The answer stands whether or not a connection closes well, so a failure here only goes to the log. */
    @Override
    public void close() {
        for (Book each : opened) {
            try {
                each.close();
            } catch (RuntimeException e) {
                workstation.log().error("The database did not close", e);
            }
        }
    }

    private static boolean wantsPassword(Book candidate) {
        try {
            candidate.describe();
            return false;
        } catch (UnavailableException e) {
            return switch (e.reason()) {
                case LOGIN_FAILED -> Passwords.mayCure(e);
                case NOT_SET_UP -> false;
                default -> throw e;
            };
        }
    }
}
