package dev.counterfoil.store.sql.admin;

import dev.counterfoil.model.Check;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Role;
import dev.counterfoil.store.Server;
import dev.counterfoil.store.Store;
import dev.counterfoil.store.sql.Session;
import dev.counterfoil.store.sql.Sessions;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Examines a connection. Before set-up too; all that it writes is a scratch table, which it removes. */
public final class Doctor {
    private static final Duration MOST_SKEW = Duration.ofMinutes(2);

    private final Store store;
    private final Access access;

    public Doctor(Store store, Sessions sessions) {
        this.store = store;
        access = new Access(sessions);
    }

    public List<Check> examine() {
        Server server = store.describe();
        List<Check> checks = new ArrayList<>();
        checks.add(version(server));
        checks.add(privileges(server.role()));
        checks.add(clock(access.sessions().read(Session::now), Instant.now()));
        checks.addAll(access.read(Doctor::durability));
        checks.addAll(new Trial(access, access.sessions().dialect().tableOptions()).run());
        return checks;
    }

    private Check version(Server server) {
        String found = server.engine().title() + " " + server.version();
        int oldest = Vendor.of(server.engine()).oldestVersion();
        if (access.read((sql, vendor) -> sql.connection().getMetaData().getDatabaseMajorVersion()) < oldest) {
            return new Check(
                    "Version",
                    Check.Outcome.WARNING,
                    found + " is older than version " + oldest + ", for which Counterfoil was written.");
        }
        return new Check(
                "Version",
                Check.Outcome.PASSED,
                found
                        + (server.engine().isTested()
                                ? "."
                                : ", not tested against a server: the checks below are the test."));
    }

    private Check privileges(Role role) {
        try {
            if (store.findBook().isPresent()) {
                return access.read((sql, vendor) -> Privileges.check(sql, role));
            }
        } catch (RefusedException e) {
            return new Check(
                    "Privileges",
                    Check.Outcome.FAILED,
                    "This login may not read Counterfoil's tables. An admin can give it a role, with user add.");
        }
        return role == Role.ADMIN
                ? new Check(
                        "Privileges", Check.Outcome.PASSED, "The database is not set up, and this login may set it up.")
                : new Check(
                        "Privileges",
                        Check.Outcome.WARNING,
                        "The database is not set up, and this login may not create tables. It can only list found counters.");
    }

    static Check clock(Instant database, Instant computer) {
        Duration skew = Duration.between(computer, database);
        return skew.abs().compareTo(MOST_SKEW) <= 0
                ? new Check("Clock", Check.Outcome.PASSED, "The database's clock agrees with this computer's.")
                : new Check(
                        "Clock",
                        Check.Outcome.WARNING,
                        "The database's clock is " + skew.abs().toMinutes() + " minutes "
                                + (skew.isNegative() ? "behind" : "ahead of")
                                + " this computer's. It dates the history and decides what today is, so set whichever is wrong.");
    }

    private static List<Check> durability(Sql sql, Vendor vendor) throws SQLException {
        try {
            return sql.apart(() -> vendor.durability(sql));
        } catch (SQLException e) {
            if (!sql.isDenied(e)) {
                throw e;
            }
            return List.of(
                    new Check("Durability", Check.Outcome.SKIPPED, "This login may not read the server's settings."));
        }
    }
}
