package dev.counterfoil.store.sql;

import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.engine.Inspector;
import dev.counterfoil.store.sql.engine.SupportedEngine;
import dev.counterfoil.store.sql.engine.firebird.FirebirdEngine;
import dev.counterfoil.store.sql.engine.h2.H2Engine;
import dev.counterfoil.store.sql.engine.mysql.MySqlEngine;
import dev.counterfoil.store.sql.engine.oracle.OracleEngine;
import dev.counterfoil.store.sql.engine.postgres.PostgresEngine;
import dev.counterfoil.store.sql.engine.sqlite.SqliteEngine;
import dev.counterfoil.store.sql.engine.sqlserver.SqlServerEngine;
import dev.counterfoil.values.Engine;
import java.util.List;

/** The one list of the engines. */
final class SqlEngines {
    static final List<SupportedEngine> ALL = List.of(
            new H2Engine(),
            new PostgresEngine(),
            new MySqlEngine(Engine.MARIADB),
            new MySqlEngine(Engine.MYSQL),
            new SqliteEngine(),
            new FirebirdEngine(),
            new SqlServerEngine(),
            new OracleEngine());

    private SqlEngines() {}

    static Inspector inspector(SqlSession session) {
        return ALL.stream()
                .filter(known -> known.engine() == session.dialect().engine())
                .findFirst()
                .orElseThrow()
                .inspector();
    }
}
