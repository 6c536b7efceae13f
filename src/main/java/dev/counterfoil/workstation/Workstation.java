package dev.counterfoil.workstation;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.UnavailableException;
import java.nio.file.Path;
import java.time.Clock;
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

    public PendingRequests pending() {
        return new PendingRequests(folders.data().resolve("pending"));
    }

    public AutomaticBackups backups() {
        return new AutomaticBackups(folders.data(), log(), Clock.system(ZoneId.systemDefault()));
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
        return Urls.findFile(connection.url()).isPresent();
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
     * Opens a book with the connection's login and files, and with this computer's record of the numbers it has seen.
     * The embedded and the practice book are made if their file is absent; no other ever is.
     */
    public Book open(SavedConnection connection, Options options) {
        Folders.requireAbsolute(folders.data());
        Options watched = options.withLastSeenFolder(folders.data().resolve("last-seen"))
                .withBackupBeforeUpgrade(() -> backUpBeforeUpgrade(connection, options));
        if (connection.name().equals(PRACTICE) && connection.url().equals(practice.url())) {
            // Made-up numbers are neither noted nor backed up, where someone might restore them.
            return practice.open(options);
        }
        if (isLocal(connection)) {
            if (!settings.allowsPrivateBook()) {
                throw InvalidInputException.because("workstation.private-book-off", settings.file());
            }
            if (local.isAbsent() && hosted().exists()) {
                throw InvalidInputException.because("sharing.embedded-is-shared");
            }

            return local.open(watched);
        }
        if (connection.url().startsWith("jdbc:postgresql:")) {
            PostgresLog.silence();
        }
        // A password in the environment is meant for another computer's server.
        String password = hosted().findPassword(connection)
                .or(() -> Optional.ofNullable(options.password()))
                .or(() -> findPassword(connection))
                .orElse(null);
        return Book.open(
                connection.url(),
                watched.withLogin(connection.login())
                        .withPassword(password)
                        .withDriverJar(connection.driverJar())
                        .withClientCertificate(connection.clientCertificate()));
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

    /** Returns a failure's message, with the way back to the backups if the embedded book cannot be read. */
    public Message explain(SavedConnection connection, CounterfoilException failure) {
        Message message = failure.description();
        // During a move, the damaged book can be the other one. Its location is the first argument.
        boolean ours = isLocal(connection) && message.arguments().indexOf(local.url()) == 0;
        if (ours
                && failure instanceof UnavailableException unavailable
                && unavailable.reason() == UnavailableException.Reason.DAMAGED) {
            return Message.of("workstation.way-to-backups", message, backups().folder(), local.file());
        }
        return message;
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
