package dev.counterfoil.store.sql.admin;

import dev.counterfoil.model.Link;
import dev.counterfoil.store.LinkedValue;
import dev.counterfoil.store.sql.Session;
import java.sql.SQLException;

/** Reads, locks and stores the rows that counters share with other programs. One serves a database; thread-safe. */
public final class LinkedRows {
    private final Lookups<Link, CounterTable> tables = new Lookups<>();

    private interface Work<T> {
        T on(Sql sql, CounterTable table) throws SQLException;
    }

    public LinkedValue read(Session session, Link link) {
        return with(
                session,
                link,
                "read",
                (sql, table) -> table.only(link.key(), sql.apart(() -> table.rows(sql, link.key()))));
    }

    public LinkedValue lock(Session session, Link link) {
        return with(session, link, "update", (sql, table) -> {
            table.requireSound();
            return table.lockThenRead(sql, link.key());
        });
    }

    public void save(Session session, Link link, long value) {
        with(session, link, "update", (sql, table) -> {
            table.save(sql, link.key(), value);
            return value;
        });
    }

    private <T> T with(Session session, Link link, String verb, Work<T> work) {
        return Sql.in(session, (sql, vendor) -> {
            CounterTable table = tables.get(link, () -> CounterTable.open(sql, vendor, link));
            return tables.using(
                    link, () -> Denied.unless(table.grant(sql), verb, sql, table.table(), () -> work.on(sql, table)));
        });
    }
}
