package dev.counterfoil.release1;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.cli.CommandLineFacts;
import dev.counterfoil.exchange.backup.BackupFile;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.Role;
import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.testing.Tools;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;

/** Wrote the files in {@link Baseline#FOLDER}, with release 1 on the class path. The README there has the command. */
public final class Recorder {
    private static final Options THEN = Options.defaults()
            .withActor("anna")
            .withClock(Clock.fixed(OfficeYear.DAY.atTime(9, 30).toInstant(ZoneOffset.UTC), ZoneOffset.UTC));

    private final Path scratch;

    private Recorder(Path scratch) {
        this.scratch = scratch;
    }

    public static void main(String[] args) throws IOException {
        Recorder recorder = new Recorder(Files.createDirectory(Path.of(args[0])));
        recorder.baselines();
        recorder.embedded();
        recorder.sqlite();
        recorder.postgres();
        System.exit(0);
    }

    private void baselines() throws IOException {
        save("api.txt", ApiFacts.ofTheApi());
        save("commands.txt", CommandLineFacts.ofTheSyntax());
        save("script-answers.txt", CommandLineFacts.ofTheFileAnswers(folder("script")));
        save(
                "server-script-answers.txt",
                CommandLineFacts.ofTheServerAnswers(
                        folder("server-script"), PostgresServer.shared().newDatabase()));
    }

    /** The computer goes on for one number after the copy, so that the second last-seen folder is ahead of it. */
    private void embedded() throws IOException {
        Path home = folder("home");
        Workstation computer = Workstation.at(home);
        computer.open(computer.local(), THEN).close();
        TestDatabase database = new TestDatabase("h2", computer.local().url());
        fill(database, "h2", THEN.withLastSeenFolder(home.resolve("last-seen")));
        database.execute("SHUTDOWN COMPACT");
        computer.connections()
                .save(
                        new SavedConnection(
                                "Büro", "#1a7f37", "jdbc:postgresql://127.0.0.1:5432/books", "anna", null, null, false),
                        null);
        computer.connections().save(SavedConnection.of("Stall", "jdbc:sqlite:/books/stall.db"), null);
        keep(home.resolve("book/counterfoil.mv.db"), "h2.mv.db");
        keep(home.resolve("connections.properties"), "connections.properties");
        OldBook.copy(home.resolve("last-seen"), Baseline.FOLDER.resolve("last-seen"));
        try (Counterfoil book = computer.open(computer.local(), THEN)) {
            BackupFile.write(book, Baseline.FOLDER.resolve("h2.cfbackup"), Progress.NONE);
            book.issue(OfficeYear.INVOICES);
        }
        OldBook.copy(home.resolve("last-seen"), Baseline.FOLDER.resolve("last-seen-ahead"));
    }

    private void sqlite() throws IOException {
        Path file = scratch.resolve("sqlite.db");
        TestDatabase database = new TestDatabase("sqlite", "jdbc:sqlite:" + file);
        fill(database, "sqlite", THEN);
        database.execute("VACUUM");
        keep(file, "sqlite.db");
    }

    private void postgres() throws IOException {
        PostgresServer server = PostgresServer.shared();
        TestDatabase database = server.newDatabase();
        fill(database, "postgresql", THEN);
        database.execute(
                "CREATE USER " + OldBook.CLERK,
                "GRANT SELECT, UPDATE ON nextids TO " + OldBook.CLERK,
                "GRANT SELECT ON orders TO " + OldBook.CLERK);
        try (Counterfoil book = Counterfoil.open(database.url())) {
            book.addUser(OldBook.CLERK, Role.CLERK);
        }
        String dump = Tools.run(server.program(
                "pg_dump", "-h", "127.0.0.1", "-p", "" + server.port(), "--inserts", "--no-owner", database.name()));
        // Without comments and psql's own commands, so that a driver can run it.
        save(
                "postgresql.sql",
                dump.lines().filter(line -> !line.matches("(--|\\\\).*|")).toList());
    }

    private void fill(TestDatabase database, String name, Options options) throws IOException {
        Path backup = scratch.resolve(name + ".cfbackup");
        database.execute(OldBook.OTHER_PROGRAM);
        try (Counterfoil first = Counterfoil.open(TestDatabase.sqlite(scratch).url(), THEN);
                Counterfoil restored =
                        Counterfoil.open(TestDatabase.sqlite(scratch).url(), THEN);
                Counterfoil book = Counterfoil.open(database.url(), options)) {
            first.init();
            OfficeYear.EARLY.forEach(write -> write.send(first));
            BackupFile.write(first, backup, Progress.NONE);
            BackupFile.restore(restored, backup, Progress.NONE);
            OfficeYear.ACKNOWLEDGE.send(restored);
            restored.moveTo(book, Progress.NONE);
            OfficeYear.LATER.forEach(write -> write.send(book));
            book.issue("Credits");
            book.issue("Credits");
            OfficeYear.RESETS.forEach(write -> write.send(book));
            OfficeYear.LINK.send(book);
            database.execute("UPDATE nextids SET nextid = 105");
            book.issue("Orders");
            database.execute("UPDATE nextids SET nextid = 90");
            assertThatThrownBy(() -> book.issue("Orders")).isInstanceOf(CounterfoilException.class);
            book.reset("Orders", Reset.to(107), "The other program was restored");

            save(name + "-contents.txt", OfficeYear.contents(book));
            List<String> answers = new ArrayList<>();
            OfficeYear.writes().forEach(write -> answers.add(write.resend(book)));
            save(name + "-resent.txt", answers);
        }
    }

    private Path folder(String name) throws IOException {
        return Files.createDirectory(scratch.resolve(name));
    }

    private static void keep(Path file, String name) throws IOException {
        Files.copy(file, Baseline.FOLDER.resolve(name));
    }

    private static void save(String name, List<String> lines) throws IOException {
        Files.write(Baseline.FOLDER.resolve(name), lines);
    }
}
