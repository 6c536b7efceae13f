package dev.counterfoil.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.ledger.state.Chain;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.Settings;
import dev.counterfoil.testing.OwnComputer;
import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.testing.Tools;
import dev.counterfoil.values.HandedIn;
import dev.counterfoil.values.Review;
import dev.counterfoil.values.Role;
import dev.counterfoil.values.StoredEntry;
import dev.counterfoil.values.Verification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The copy on PostgreSQL, which has logins and can tell that it was rebuilt; and with the library's defaults. */
class ServerCopyTest {
    private static final Options NO_COPY = Options.defaults().withLastSeenFolder(null);

    private final PostgresServer server = PostgresServer.shared();
    private final TestDatabase database = server.newDatabase();
    private Book admin;

    @TempDir
    Path folder;

    @BeforeEach
    void create() {
        admin = Book.open(database.url(), NO_COPY);
        admin.init();
        admin.create(Settings.named("inv").pattern("F{N}").build());
        admin.issue("inv");
        dump("pg_dump", "-Fc", "-f");
    }

    @AfterEach
    void close() {
        admin.close();
    }

    private void dump(String program, String... arguments) {
        ProcessBuilder command = server.program(program, arguments);
        command.command()
                .addAll(List.of(
                        database.name() + ".dump",
                        "-h",
                        "127.0.0.1",
                        "-p",
                        "" + server.port(),
                        "-U",
                        server.adminLogin(),
                        "-d",
                        database.name()));
        Tools.run(command);
    }

    private void putBack() {
        dump("pg_restore", "--clean");
    }

    @Test
    void aDumpThatIsPutBackStopsTheBookWithNoWitness() {
        admin.issue("inv");
        putBack();
        assertThat(admin.counters().get(0).next()).isNull();
        LedgerTest.refused(Reason.ON_HOLD, "made again", () -> admin.issue("inv"));
        LedgerTest.refused(
                Reason.ON_HOLD,
                "made again",
                () -> admin.issue("new", Request.one().withCreateIfMissing(true)));
        assertThat(admin.reset("inv", Reset.to(3), "F2 went out").lost()).isEqualTo(1);
        assertThat(admin.issue("inv").number()).isEqualTo("F3");
        assertThat(admin.verify(Progress.NONE)).allMatch(Verification::passed);
    }

    @Test
    void aProgramThatKeepsTheDefaultsBringsItsNumbersBack() {
        try (Counterfoil program = Counterfoil.open(database.url())) {
            program.issue("inv");
            putBack();
            LedgerTest.refused(Reason.ON_HOLD, "F2", () -> program.issue("inv"));
            program.recovery().goOn("Monday's dump");
            assertThat(program.issue("inv").number()).isEqualTo("F3");
        }
    }

    @Test
    void whatACallerCommitsIsKeptAndWhatItRollsBackIsNot() throws SQLException {
        try (Counterfoil program = Counterfoil.open(database.url());
                Connection caller = database.connect()) {
            caller.setAutoCommit(false);
            program.issue(caller, "inv", Request.one().withReference("Alder"));
            caller.commit();
            program.issue(caller, "inv", Request.one().withReference("Birch"));
            caller.rollback();
        }
        putBack();
        admin.recovery().goOn("Gone on too early");
        try (Counterfoil program = Counterfoil.open(database.url());
                Connection caller = database.connect()) {
            caller.setAutoCommit(false);
            LedgerTest.refused(Reason.ON_HOLD, "F2", () -> program.issue(caller, "inv"));
            caller.rollback();
        }
        LedgerTest.refused(Reason.ON_HOLD, "F2", () -> admin.issue("inv"));
        admin.recovery().goOn("The program has handed in");
        assertThat(admin.numbers().latest("inv", null, 9))
                .extracting(Allocation::reference)
                .containsExactly("Alder", null);
    }

    @Test
    void aProgramThatCannotWriteIsToldOnce() throws IOException {
        System.setProperty(
                OwnComputer.PROPERTY,
                Files.createFile(folder.resolve("file")).resolve("copies").toString());
        List<Message> told = new ArrayList<>();
        try (Counterfoil program =
                Counterfoil.open(database.url(), Options.defaults().withNotices(told::add))) {
            assertThat(List.of(
                            program.issue("inv").number(), program.issue("inv").number()))
                    .containsExactly("F2", "F3");
        }
        assertThat(told).extracting(Message::code).containsExactly("copy.unwritable");
    }

    @Test
    void noCopyIsKeptOfADatabaseInMemoryOrOnceItIsSwitchedOff() {
        try (Counterfoil memory = Counterfoil.open("jdbc:h2:mem:")) {
            memory.init();
            memory.issue("inv", Request.one().withCreateIfMissing(true));
        }
        admin.issue("inv");
        assertThat(Path.of(System.getProperty(OwnComputer.PROPERTY))).doesNotExist();
    }

    @Test
    void whatAClerkHandsInCountsOnlyThroughAnAdminWhoSeesItFirst() {
        String login = "clerk_" + database.name();
        database.execute("CREATE ROLE " + login + " LOGIN PASSWORD 'made-up'");
        admin.addUser(login, Role.CLERK);
        dump("pg_dump", "-Fc", "-f");
        admin.change("inv", settings -> settings.end(500L), "Authorised");
        try (Book clerk = Book.open(
                server.address(database.name()),
                Options.defaults().withLogin(login).withPassword("made-up"))) {
            clerk.issue("inv");
            clerk.copies().keepWhole(Optional::empty);
            clerk.copies().catchUp(true);
            putBack();
            LedgerTest.refused(Reason.ON_HOLD, "F2", () -> clerk.issue("inv"));
            LedgerTest.refused(
                    Reason.NOT_ALLOWED, "Only an admin", () -> clerk.recovery().goOn("By myself"));
            LedgerTest.refused(Reason.NOT_ALLOWED, "Only an admin", () -> clerk.reset("inv", Reset.to(3), "By myself"));
            assertThat(admin.counters().get(0).entries()).isEqualTo(2);

            HandedIn lot = admin.recovery().review().handedIn().get(0);
            assertThat(lot.byAdmins()).extracting(Entry::reason).containsExactly("Authorised");
            assertThat(Detail.HANDED_IN
                            .each(admin.acknowledge("inv", "Monday's dump"))
                            .keySet())
                    .singleElement()
                    .asString()
                    .startsWith(login);
            assertThat(clerk.issue("inv").number()).isEqualTo("F3");
            assertThat(admin.verify("inv", Progress.NONE).findings()).isEmpty();
        }
    }

    @Test
    void anEntryThatTheRulesCouldNotHaveWrittenIsNotPutBack() {
        Entry head = admin.history("inv", Filter.ALL, Long.MAX_VALUE, 1).get(0).entry();
        Function<String, Entry> forged = hash -> new Entry(
                3,
                EntryKind.ISSUE,
                "all",
                0,
                1L,
                "F1",
                head.date(),
                "Forged",
                null,
                "x",
                null,
                head.at(),
                null,
                0,
                null,
                hash);
        long counter = Long.parseLong(
                database.column("SELECT id FROM counterfoil_counter").get(0));
        admin.copies().hear("forged", sink -> {
            sink.book(admin.copies().bookId());
            sink.counter(counter, "inv", "", 3, "");
            sink.entry(new StoredEntry(forged.apply(Chain.hash(head.hash(), forged.apply(""))), 0, true));
        });
        assertThat(admin.recovery()
                        .acknowledge(null, "Looked at", Review.Way.PUT_BACK)
                        .handedIn()
                        .get(0)
                        .putBack())
                .isZero();
        assertThat(admin.numbers().find("inv", "F1").orElseThrow().reference()).isNull();
        assertThat(admin.verify(Progress.NONE)).allMatch(Verification::passed);
    }
}
