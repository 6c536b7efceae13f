package dev.counterfoil.store.sql.engine;

import dev.counterfoil.store.sql.connection.JdbcEngine;

/** All that Counterfoil knows of one engine. It is cheap to make, and loads the rest only when asked for it. */
public interface SupportedEngine extends JdbcEngine {
    Inspector inspector();
}
