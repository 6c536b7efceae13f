package dev.counterfoil.store.sql.admin;

import dev.counterfoil.model.Message;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.values.Check;
import dev.counterfoil.values.Engine;
import java.sql.SQLException;
import java.util.List;

/** What an engine's version and settings must be. Nothing here writes. */
public interface SettingChecks {
    /** Checks the settings on which it depends that a commit is on disk, and that readers need not wait. */
    List<Check> settings(SqlSession sql);

    /** Returns the publications that would send a new table's rows to subscribers, which stop at one that they lack. */
    default List<String> publications(SqlSession sql) throws SQLException {
        return List.of();
    }

    default boolean isTooOld(SqlSession sql, Engine engine) throws SQLException {
        return sql.connection().getMetaData().getDatabaseMajorVersion() < engine.oldestVersion();
    }

    /** Checks a setting that, unless it is safe, lets a commit be answered before it is on disk. */
    static Check setting(String name, String value, boolean safe, Message remedy) {
        return safe
                ? Check.passed(name, Message.of("doctor.setting", value))
                : Check.failed(name, Message.of("doctor.setting-unsafe", value, remedy));
    }

    static Check unreadable() {
        return Check.skipped("Durability", Message.of("doctor.settings-unreadable"));
    }
}
