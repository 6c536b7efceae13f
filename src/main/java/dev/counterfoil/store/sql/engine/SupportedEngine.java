package dev.counterfoil.store.sql.engine;

import dev.counterfoil.store.sql.connection.JdbcEngine;
import dev.counterfoil.values.Engine;
import java.util.List;

/** All that Counterfoil knows of one engine. It is cheap to make, and loads the rest only when asked for it. */
public abstract class SupportedEngine implements JdbcEngine {
    private final Engine engine;
    private final List<String> schemes;
    private final List<String> drivers;

    protected SupportedEngine(Engine engine, List<String> schemes, String... drivers) {
        this.engine = engine;
        this.schemes = schemes;
        this.drivers = List.of(drivers);
    }

    @Override
    public final Engine engine() {
        return engine;
    }

    @Override
    public final List<String> schemes() {
        return schemes;
    }

    @Override
    public final List<String> drivers() {
        return drivers;
    }

    public abstract Inspector inspector();
}
