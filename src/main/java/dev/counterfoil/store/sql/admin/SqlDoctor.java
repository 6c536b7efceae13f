package dev.counterfoil.store.sql.admin;

import dev.counterfoil.model.Message;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.store.Server;
import dev.counterfoil.store.Store;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.connection.SqlSessions;
import dev.counterfoil.values.Check;
import dev.counterfoil.values.Role;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Examines a connection. Before set-up too; all that it writes is a scratch table, which it removes. */
public record SqlDoctor(Store store, SqlSessions sessions, SettingChecks engine) {
    private static final Duration MOST_SKEW = Duration.ofMinutes(2);

    public List<Check> examine() {
        Server server = store.describe();
        List<Check> checks = new ArrayList<>();
        checks.add(version(server));
        checks.add(privileges(server.role()));
        checks.add(clock(sessions.read(SqlSession::now), Instant.now()));
        checks.addAll(sessions.read(sql -> settings(sql, engine)));
        checks.addAll(new TransactionChecks(
                        sessions, sessions.read(SqlSession::dialect).tableOptions())
                .run());
        return checks;
    }

    private Check version(Server server) {
        String title = server.engine().title();
        if (sessions.read(sql -> engine.isTooOld(sql, server.engine()))) {
            return Check.warning(
                    "Version",
                    Message.of(
                            "doctor.version-old",
                            title,
                            server.version(),
                            server.engine().oldestVersion()));
        }
        return Check.passed(
                "Version",
                server.engine().isTested()
                        ? Message.of("doctor.version", title, server.version())
                        : Message.of("doctor.version-untested", title, server.version()));
    }

    private Check privileges(Role role) {
        try {
            if (store.findBook().isPresent()) {
                return sessions.read(sql -> Privileges.check(sql, role));
            }
        } catch (RefusedException e) {
            return Check.failed("Privileges", Message.of("doctor.no-role"));
        }
        return role == Role.ADMIN
                ? Check.passed("Privileges", Message.of("doctor.may-set-up"))
                : Check.warning("Privileges", Message.of("doctor.may-not-set-up"));
    }

    static Check clock(Instant database, Instant computer) {
        Duration skew = Duration.between(computer, database);
        return skew.abs().compareTo(MOST_SKEW) <= 0
                ? Check.passed("Clock", Message.of("doctor.clock-agrees"))
                : Check.warning(
                        "Clock",
                        skew.isNegative()
                                ? Message.of("doctor.clock-behind", skew.abs().toMinutes())
                                : Message.of("doctor.clock-ahead", skew.toMinutes()));
    }

    public static List<Check> settings(SqlSession sql, SettingChecks engine) {
        return sql.findAllowed(() -> engine.settings(sql)).orElse(List.of(SettingChecks.unreadable()));
    }
}
