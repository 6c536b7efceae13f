package dev.counterfoil.network;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.List;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/**
 * PostgreSQL's driver logs in with the name of Java's time zone, and has no setting for another. Windows still reports
 * old names such as {@code Asia/Calcutta}, which newer servers refuse.
 */
public final class ZoneNames {
    private static final String INVALID_VALUE = "22023";

    /** Makes a connection. */
    public interface Login<T extends @Nullable Connection> {
        T connect() throws SQLException;
    }

    private ZoneNames() {}

    /** Logs in, and if the server does not know the zone, again under each other name that it has. */
    public static <T extends @Nullable Connection> T connect(Login<T> login) throws SQLException {
        try {
            return login.connect();
        } catch (SQLException refusal) {
            if (!isAboutZone(refusal)) {
                throw refusal;
            }
            return underOtherName(login, refusal);
        }
    }

    /** The other names have the same rules, so no thread works out another time meanwhile. */
    private static synchronized <T extends @Nullable Connection> T underOtherName(Login<T> login, SQLException refusal)
            throws SQLException {
        TimeZone own = TimeZone.getDefault();
        List<String> names = ZoneId.getAvailableZoneIds().stream()
                .filter(name -> ZoneId.of(name).getRules().equals(own.toZoneId().getRules()))
                .sorted()
                .toList();
        try {
            for (String name : names) {
                TimeZone.setDefault(TimeZone.getTimeZone(name));
                try {
                    return login.connect();
                } catch (SQLException e) {
                    if (!isAboutZone(e)) {
                        throw e;
                    }
                }
            }
        } finally {
            TimeZone.setDefault(own);
        }
        throw refusal;
    }

    private static boolean isAboutZone(SQLException failure) {
        return INVALID_VALUE.equals(failure.getSQLState())
                && String.valueOf(failure.getMessage()).contains("TimeZone");
    }
}
