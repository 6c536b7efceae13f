package dev.counterfoil.model;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How to connect, and how to behave once connected. Immutable; begin with {@link #defaults()}. */
public final class Options {
    private @Nullable String login;
    private @Nullable String password;
    private Duration waitLimit = Duration.ofSeconds(10);
    private String actor = System.getProperty("user.name", "unknown");
    private @Nullable Path lastSeenFolder;
    private boolean lastSeenFolderChosen;
    private @Nullable Path driverJar;
    private @Nullable Path clientCertificate;
    private @Nullable Clock clock;
    private Consumer<Message> notices = notice -> {};
    private @Nullable Supplier<String> backupBeforeUpgrade;

    private Options() {}

    public static Options defaults() {
        return new Options();
    }

    private Options with(Consumer<Options> change) {
        Options copy = new Options();
        copy.login = login;
        copy.password = password;
        copy.waitLimit = waitLimit;
        copy.actor = actor;
        copy.lastSeenFolder = lastSeenFolder;
        copy.lastSeenFolderChosen = lastSeenFolderChosen;
        copy.driverJar = driverJar;
        copy.clientCertificate = clientCertificate;
        copy.clock = clock;
        copy.notices = notices;
        copy.backupBeforeUpgrade = backupBeforeUpgrade;
        change.accept(copy);
        return copy;
    }

    /** Sets the database login, where the URL has none. */
    public Options withLogin(@Nullable String login) {
        return with(copy -> copy.login = login);
    }

    /** Sets the password of the login, or of the client certificate. */
    public Options withPassword(@Nullable String password) {
        return with(copy -> copy.password = password);
    }

    /** Sets how long a call waits and retries before it ends in "busy"; 10 seconds by default. */
    public Options withWaitLimit(Duration waitLimit) {
        if (waitLimit.isNegative() || waitLimit.compareTo(Duration.ofDays(1)) > 0) {
            throw InvalidInputException.because("input.wait");
        }
        return with(copy -> copy.waitLimit = waitLimit);
    }

    /** Sets who is recorded in the history; the computer account by default. */
    public Options withActor(String actor) {
        return with(copy -> copy.actor = Texts.actor(actor));
    }

    /**
     * Keeps this computer's copy of the entries in this folder, or with null keeps none. By default it is in the user's home folder,
     * unless the database is in memory.
     */
    public Options withLastSeenFolder(@Nullable Path folder) {
        return with(copy -> {
            copy.lastSeenFolder = folder;
            copy.lastSeenFolderChosen = true;
        });
    }

    /** Loads the JDBC driver from this jar instead of the class path. */
    public Options withDriverJar(@Nullable Path jar) {
        return with(copy -> copy.driverJar = jar);
    }

    /** Sets the PKCS #12 file with which to log in to RavenDB over https. */
    public Options withClientCertificate(@Nullable Path file) {
        return with(copy -> copy.clientCertificate = file);
    }

    /** Uses this clock instead of the database's. Meant for tests. */
    public Options withClock(@Nullable Clock clock) {
        return with(copy -> copy.clock = clock);
    }

    /** Sets who is told why a call outlasts the wait limit, that it has upgraded the book, or that this computer's copy is in trouble. It may be told on any thread, and must not use the book. */
    public Options withNotices(Consumer<Message> notices) {
        return with(copy -> copy.notices = notices);
    }

    /** Sets what backs up a book of an earlier release before it is upgraded, and returns where to. If that throws, the book stays as it is. */
    public Options withBackupBeforeUpgrade(Supplier<String> backup) {
        return with(copy -> copy.backupBeforeUpgrade = backup);
    }

    public @Nullable Supplier<String> backupBeforeUpgrade() {
        return backupBeforeUpgrade;
    }

    public Consumer<Message> notices() {
        return notices;
    }

    public @Nullable String login() {
        return login;
    }

    public @Nullable String password() {
        return password;
    }

    public Duration waitLimit() {
        return waitLimit;
    }

    public String actor() {
        return actor;
    }

    public @Nullable Path lastSeenFolder() {
        return lastSeenFolder;
    }

    public boolean isLastSeenFolderChosen() {
        return lastSeenFolderChosen;
    }

    public @Nullable Path driverJar() {
        return driverJar;
    }

    public @Nullable Path clientCertificate() {
        return clientCertificate;
    }

    public @Nullable Clock clock() {
        return clock;
    }
}
