package dev.counterfoil.workstation;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.values.DetailLine;
import dev.counterfoil.values.Role;
import dev.counterfoil.values.Sha256;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One user's computer: which books it knows, and how it opens them. Making one touches no file. */
public final class Workstation {
    /** The name of the embedded book. */
    public static final String LOCAL = "local";
    /** The name of the book for trying things out. */
    public static final String PRACTICE = "practice";

    private final Folders folders;
    private final Passwords passwords;

    private final ComputerSettings settings;
    private final EmbeddedBook local;
    private final EmbeddedBook practice;

    public Workstation(Folders folders, Passwords passwords) {
        this(folders, passwords, new ComputerSettings(null));
    }

    public Workstation(Folders folders, Passwords passwords, ComputerSettings settings) {
        this.settings = settings;

        this.folders = folders;
        this.passwords = passwords;
        this.local = EmbeddedBook.localIn(folders.data());
        this.practice = new EmbeddedBook(folders.data().resolve(PRACTICE), PRACTICE);
    }

    /** Returns the current user's, or the one in {@code COUNTERFOIL_HOME}. */
    public static Workstation of(Map<String, String> environment) {
        Folders folders = Folders.of(environment);
        return new Workstation(folders, new SystemKeyring(logIn(folders)), ComputerSettings.of(environment));
    }

    /** Returns the one that keeps all its files in this folder. */
    public static Workstation at(Path home) {
        return of(Map.of(Folders.HOME, home.toAbsolutePath().toString()));
    }

    public Folders folders() {
        return folders;
    }

    public ComputerSettings settings() {
        return settings;
    }

    public HostedBook hosted() {
        return new HostedBook(folders.data(), local);
    }

    public Connections connections() {
        return new Connections(folders.config().resolve("connections.properties"), passwords);
    }

    public Preferences preferences() {
        return new Preferences(folders.config().resolve("preferences.properties"));
    }

    public DocumentChoices documents() {
        return new DocumentChoices(folders.config().resolve("documents.properties"));
    }

    public DefaultCodes defaultCodes() {
        return new DefaultCodes(folders.config().resolve("codes.properties"));
    }

    /** A database is known by its place, however a connection to it is named or logged in. */
    public Looks looks(SavedConnection connection) {
        return new Looks(folders, placeOf(connection));
    }

    /** Returns a database's URL without login, and with only the parameters that choose it. */
    public String placeOf(SavedConnection connection) {
        return useCopy(connection, Book::location);
    }

    /** Returns the book in which this computer's admin records what they do to a database that has none: the shared one if that is theirs, or else the embedded one. */
    public SavedConnection adminsBook() {
        List<SavedConnection> saved = connections().list();
        return saved.stream()
                .filter(connection -> hosted().isReachedBy(connection)
                        || (saved.size() == 1 && connection.findSharer().isPresent() && !hasLocalBook()))
                .findFirst()
                .orElse(local());
    }

    public PendingRequests pending() {
        return new PendingRequests(folders.data().resolve("pending"));
    }

    /** Returns those of the book that this computer looks after. */
    public AutomaticBackups backups() {
        return backups(local());
    }

    /** A book on a server is backed up by its admins' computers. */
    public AutomaticBackups backups(SavedConnection connection) {
        boolean own = isOwn(connection);
        return new AutomaticBackups(
                folders.data(),
                own
                        ? "backups"
                        : "backups-"
                                + Sha256.hex(Urls.absolute(connection.location()))
                                        .substring(0, 16),
                role -> own || (role == Role.ADMIN && settings.keepsWholeCopy()),
                log(),
                Clock.system(ZoneId.systemDefault()));
    }

    /** Returns the way back from any backup file to the embedded book. */
    public LocalRestore localRestore() {
        return new LocalRestore(folders.data());
    }

    public Log log() {
        return logIn(folders);
    }

    public SavedConnection local() {
        return SavedConnection.of(LOCAL, local.url());
    }

    public SavedConnection practice() {
        return SavedConnection.of(PRACTICE, practice.url());
    }

    public boolean isLocal(SavedConnection connection) {
        return connection.name().equals(LOCAL) && connection.url().equals(local.url());
    }

    /** Tells whether this computer looks after a book: the embedded one, or the one that it shares. */
    public boolean isOwn(SavedConnection connection) {
        return isLocal(connection) || hosted().isReachedBy(connection);
    }

    /** Tells whether a book is a file, which serves one computer only. */
    public boolean isFile(SavedConnection connection) {
        return Urls.isFile(connection.url());
    }

    public boolean hasLocalBook() {
        return !local.isAbsent();
    }

    /** Returns the book that a saved name, a URL or {@code local} stands for. Null is the default, if there is one. */
    public SavedConnection choose(@Nullable String db) {
        if (db == null) {
            return settings.findBook().map(this::choose).orElseGet(this::onlyBook);
        }
        String wanted = db.strip();
        if (Urls.isUrl(wanted)) {
            return SavedConnection.of(Urls.mask(wanted), wanted);
        }
        return Stream.of(local(), practice())
                .filter(own -> own.name().equalsIgnoreCase(wanted))
                .findFirst()
                .or(() -> connections().find(wanted))
                .orElseThrow(() ->
                        InvalidInputException.because("workstation.no-such-connection", Urls.mask(wanted), names()));
    }

    /** That is the embedded book until a connection is saved; or a shared book, if the computer has no other. */
    private SavedConnection onlyBook() {
        List<SavedConnection> saved = connections().list();
        if (saved.isEmpty()) {
            return local();
        }
        SavedConnection first = saved.get(0);
        boolean shared = first.findSharer().isPresent();
        if (saved.size() == 1 && shared && (!hasLocalBook() || hosted().holdsEmbeddedBook())) {
            return first;
        }
        throw InvalidInputException.because("workstation.which-book", names());
    }

    /**
     * Opens a book with the connection's login and files, and keeps this computer's copy of it. The embedded and the practice book are
     * made if their file is absent and this computer has never known one there; no other ever is.
     */
    public Book open(SavedConnection connection, Options options) {
        Folders.requireAbsolute(folders.data());
        if (connection.name().equals(PRACTICE) && connection.url().equals(practice.url())) {
            // Made-up numbers are neither copied nor backed up, where someone might restore them.
            return practice.open(options.withLastSeenFolder(null));
        }
        boolean whole = isOwn(connection) || settings.keepsWholeCopy();
        Book book = connect(
                connection, withCopy(options).withBackupBeforeUpgrade(() -> backUpBeforeUpgrade(connection, options)));
        if (whole) {
            book.copies().keepWhole(backups(connection)::findSecondPlace);
        } else {
            book.copies().keepOnlyWritten();
        }
        return book;
    }

    private Book connect(SavedConnection connection, Options watched) {
        if (isLocal(connection)) {
            if (!settings.allowsPrivateBook()) {
                throw InvalidInputException.because("workstation.private-book-off", settings.file());
            }
            if (local.isAbsent() && hosted().exists()) {
                throw InvalidInputException.because("sharing.embedded-is-shared");
            }

            return local.isAbsent() && findLastSeen(connection).isPresent()
                    ? Book.open(local.url(), watched.withLogin(null).withPassword(null))
                    : local.open(watched);
        }
        if (connection.url().startsWith("jdbc:postgresql:")) {
            PostgresLog.silence();
        }
        // A password in the environment is meant for another computer's server.
        String password = hosted().findPassword(connection)
                .or(() -> Urls.findPassword(connection.url()))
                .or(() -> Optional.ofNullable(watched.password()))
                .or(() -> findPassword(connection))
                .orElse(null);
        return Book.open(
                Urls.withoutLogin(connection.url()),
                watched.withLogin(Urls.findLogin(connection.url()).orElse(connection.login()))
                        .withPassword(password)
                        .withDriverJar(connection.driverJar())
                        .withClientCertificate(connection.clientCertificate()));
    }

    private Options withCopy(Options options) {
        return options.withLastSeenFolder(folders.data().resolve("last-seen"));
    }

    /** Works with this computer's copy of a book, whose database need not answer. */
    public <T> T useCopy(SavedConnection connection, Function<Book, T> work) {
        try (Book book = Book.open(Urls.withoutLogin(connection.url()), withCopy(Options.defaults()))) {
            return work.apply(book);
        }
    }

    /** Returns when this computer last saw a book through a connection, if it has a copy of one. */
    public Optional<Instant> findLastSeen(SavedConnection connection) {
        return useCopy(connection, book -> book.copies().findLastSeen());
    }

    /**
     * Looks whether a computer that shared this book earlier is on again. The copy then shows that it has gone another way, which stops
     * it. This waits for each that does not answer.
     */
    public void stopEarlierHosts(SavedConnection current, Book book) {
        for (SavedConnection other : connections().list()) {
            try {
                if (other.findSharer().isPresent()
                        && !other.url().equals(current.url())
                        && other.passwordSaved()
                        && useCopy(other, known -> known.copies().findKnownId())
                                .equals(Optional.of(book.copies().bookId()))) {
                    use(other, null, Book::counters);
                }
            } catch (CounterfoilException off) {
                // As it should be.
            }
        }
    }

    /** Opens a book for one piece of work. */
    public <T> T use(SavedConnection connection, @Nullable String password, Function<Book, T> work) {
        try (Book book = open(connection, Options.defaults().withPassword(password))) {
            return work.apply(book);
        }
    }

    private String backUpBeforeUpgrade(SavedConnection connection, Options options) {
        try (Book book = open(connection, options)) {
            return backups().writeBeforeUpgrade(book).toString();
        }
    }

    /** Returns a connection's password from the keyring. */
    public Optional<String> findPassword(SavedConnection connection) {
        return connection.passwordSaved() ? passwords.find(connection.account()) : Optional.empty();
    }

    /** Returns a failure's message, with the way back to the backups if the embedded book cannot be read or a known book is gone. */
    public Message explain(SavedConnection connection, CounterfoilException failure) {
        Message message = failure.description();
        // During a move, the damaged book can be the other one. Its location is the first argument.
        boolean ours = isLocal(connection) && message.arguments().indexOf(local.url()) == 0;
        if (ours
                && failure instanceof UnavailableException unavailable
                && unavailable.reason() == UnavailableException.Reason.DAMAGED) {
            return Message.of("workstation.way-to-backups", message, backups().folder(), local.file());
        }
        boolean missing = failure instanceof UnavailableException unavailable
                && unavailable.reason() == UnavailableException.Reason.NOT_SET_UP;
        return missing ? findGone(connection).orElse(message) : message;
    }

    /** For a connection that leads to no book: says so if this computer knew one there. */
    public Optional<Message> findGone(SavedConnection connection) {
        return findLastSeen(connection)
                .map(seen -> Message.of(
                        "copy.no-book",
                        DetailLine.place(connection.location()),
                        backups(connection).folder()));
    }

    private List<String> names() {
        return Stream.concat(Stream.of(local()), connections().list().stream())
                .map(SavedConnection::name)
                .toList();
    }

    private static Log logIn(Folders folders) {
        return new Log(folders.data().resolve("log").resolve("counterfoil.log"));
    }

    /** Returns when the embedded book's file was last written, in milliseconds. */
    public long localBookChangedAt() {
        return local.file().toFile().lastModified();
    }
}
