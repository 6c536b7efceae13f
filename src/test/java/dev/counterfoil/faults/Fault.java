package dev.counterfoil.faults;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** What goes wrong. Each fault returns once it has hit a caller and its cause is gone. */
enum Fault {
    CLIENT_KILLED,
    /** An embedded database lives in its clients, so there it kills them all at once. */
    SERVER_KILLED,
    CUT_BEFORE_COMMIT,
    CUT_DURING_COMMIT,
    CUT_AFTER_COMMIT,
    LOCK_HELD,
    DISK_FULL,
    CLOCK_STEPS_BACK,
    FAILOVER;

    static List<Fault> possibleAt(Site site) {
        return Arrays.stream(values())
                .filter(fault -> switch (fault) {
                    case CUT_BEFORE_COMMIT, CUT_DURING_COMMIT, CUT_AFTER_COMMIT -> site instanceof Served;
                    case FAILOVER -> site instanceof PostgresPair;
                    default -> true;
                })
                .toList();
    }

    void strike(Office office, Random random) throws Exception {
        Client victim = office.clients().get(random.nextInt(office.clients().size()));
        Os.await("a call is under way", victim::isWorking);
        switch (this) {
            case CLIENT_KILLED -> restart(List.of(victim));
            case SERVER_KILLED -> killServer(office);
            case CUT_BEFORE_COMMIT -> play(office, Proxy.Trick.CUT_BEFORE);
            case CUT_DURING_COMMIT -> play(office, Proxy.Trick.CUT_DURING);
            case CUT_AFTER_COMMIT -> play(office, Proxy.Trick.CUT_AFTER);
            case LOCK_HELD -> holdLock(office, random);
            case DISK_FULL -> fillDisk(office, random.nextBoolean() ? "0" : Integer.toString(random.nextInt(20_000)));
            case CLOCK_STEPS_BACK ->
                stepBack(victim, random.nextBoolean() ? 1 + random.nextInt(3_600) : 86_400 * (1 + random.nextInt(400)));
            case FAILOVER -> ((PostgresPair) office.site()).failOver();
        }
    }

    static void play(Office office, Proxy.Trick trick) throws Exception {
        Served site = (Served) office.site();
        site.nextTrick.set(trick);
        Os.await("the proxy meets a COMMIT", () -> site.nextTrick.get() == null);
    }

    private static void restart(List<Client> clients) throws Exception {
        clients.forEach(client -> client.handle().destroyForcibly());
        for (Client client : clients) {
            client.kill();
            client.start();
        }
    }

    private static void killServer(Office office) throws Exception {
        if (office.site() instanceof Served served) {
            served.server.restart();
        } else {
            restart(office.clients());
        }
    }

    private static void holdLock(Office office, Random random) throws Exception {
        long failures = office.failures();
        if (office.site() instanceof Site.Embedded file && file.isExclusive()) {
            // No other program can get at the file, so a client is frozen; sooner or later while it has its turn.
            Os.await("a frozen client blocks another", () -> {
                ProcessHandle frozen = office.clients()
                        .get(random.nextInt(office.clients().size()))
                        .handle();
                long before = office.done();
                Os.signal(frozen, "STOP");
                try {
                    Os.within(Duration.ofSeconds(5), () -> office.failures() > failures || office.done() > before + 12);
                    return office.failures() > failures;
                } finally {
                    Os.signal(frozen, "CONT");
                }
            });
            return;
        }
        try (Connection connection = office.site().connect();
                Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            Os.await("the lock is taken", () -> tryToLock(connection, statement));
            Os.await("a caller gives up on the lock", () -> office.failures() > failures);
            connection.rollback();
        }
    }

    private static boolean tryToLock(Connection connection, Statement statement) throws SQLException {
        try {
            return statement.executeUpdate(
                            "UPDATE counterfoil_counter SET turn = turn + 1 WHERE name = '" + Caller.PLAIN + "'")
                    == 1;
        } catch (SQLException busy) {
            connection.rollback();
            return false;
        }
    }

    /** A limit on the size of files fails writes, and cuts the one that crosses it short, as a full disk does. */
    private static void fillDisk(Office office, String bytes) throws Exception {
        long failures = office.failures();
        if (office.site() instanceof Served served) {
            served.limitFiles(bytes);
            Os.await("a write fails", () -> office.failures() > failures);
            // Both servers give up when they cannot write their log.
            killServer(office);
            return;
        }
        for (Client client : office.clients()) {
            Os.run(Os.limitFiles(client.handle(), bytes));
        }
        Os.await("a write fails", () -> office.failures() > failures);
        for (Client client : office.clients()) {
            Os.run(Os.limitFiles(client.handle(), "unlimited"));
        }
    }

    private static void stepBack(Client victim, int seconds) throws Exception {
        victim.send("clock", "clock", "-", Integer.toString(seconds));
        long before = victim.done();
        Os.await("calls are made in the past", () -> victim.done() > before + 10);
        victim.send("clock", "clock", "-", "0");
    }
}
