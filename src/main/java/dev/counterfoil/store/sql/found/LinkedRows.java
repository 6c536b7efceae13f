package dev.counterfoil.store.sql.found;

import dev.counterfoil.model.Link;
import dev.counterfoil.store.FedColumn;
import dev.counterfoil.store.LinkedValue;
import dev.counterfoil.store.sql.connection.SqlSession;
import java.util.Optional;
import java.util.function.Function;

/** Reads, locks and stores the rows that counters share with other programs. One serves a store; thread-safe. */
public final class LinkedRows {
    private final CatalogueCache<Link, CounterTable> tables = new CatalogueCache<>();
    private final Function<SqlSession, CatalogueQueries> engines;

    private final SqlCatalogue catalogue;

    public LinkedRows(Function<SqlSession, CatalogueQueries> engines, SqlCatalogue catalogue) {
        this.catalogue = catalogue;
        this.engines = engines;
    }

    public LinkedValue read(SqlSession sql, Link link) {
        return with(
                sql,
                link,
                false,
                table -> table.only(
                        CounterTable.keyOf(link), sql.apart(() -> table.rows(sql, CounterTable.keyOf(link)))));
    }

    /** Returns the highest value in a column that a counter feeds. */
    public Optional<Long> findHighest(SqlSession sql, FedColumn column) {
        return catalogue.findHighest(sql, column);
    }

    public LinkedValue lock(SqlSession sql, Link link) {
        return with(sql, link, true, table -> {
            table.requireSound();
            return table.lockThenRead(sql, CounterTable.keyOf(link));
        });
    }

    public void save(SqlSession sql, Link link, long value) {
        with(sql, link, true, table -> {
            table.save(sql, CounterTable.keyOf(link), value);
            return value;
        });
    }

    private <T> T with(SqlSession sql, Link link, boolean updates, Function<CounterTable, T> work) {
        return tables.using(
                sql,
                link,
                () -> CounterTable.open(sql, engines.apply(sql), link),
                table -> TableRefusals.explaining(
                        table.grant(sql), updates, sql, table.table(), () -> work.apply(table)));
    }
}
