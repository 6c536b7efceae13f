package dev.counterfoil.store.sql.doctor;

import dev.counterfoil.model.Message;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.values.Check;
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

    /** Returns the oldest major version that was tested, or whose manual the dialect follows. */
    int oldestVersion();

    default boolean isTooOld(SqlSession sql) throws SQLException {
        return sql.connection().getMetaData().getDatabaseMajorVersion() < oldestVersion();
    }

    /** Checks a setting that, unless it is safe, lets a commit be answered before it is on disk. */
    static Check setting(String name, String value, boolean safe, Message remedy) {
        return safe
                ? new Check(name, Check.Outcome.PASSED, Message.of("doctor.setting", value))
                : new Check(name, Check.Outcome.FAILED, Message.of("doctor.setting-unsafe", value, remedy));
    }

    static Check unreadable() {
        return new Check("Durability", Check.Outcome.SKIPPED, Message.of("doctor.settings-unreadable"));
    }
}
