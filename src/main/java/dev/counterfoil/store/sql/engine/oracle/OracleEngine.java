package dev.counterfoil.store.sql.engine.oracle;

import dev.counterfoil.store.sql.connection.Dialect;
import dev.counterfoil.store.sql.connection.JdbcEngine;
import dev.counterfoil.store.sql.connection.JdbcUrl;
import dev.counterfoil.store.sql.engine.Inspector;
import dev.counterfoil.store.sql.engine.SupportedEngine;
import dev.counterfoil.values.Engine;
import java.sql.Driver;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Oracle's URLs, in which a login stands before the {@code @}, and its driver. */
public final class OracleEngine extends SupportedEngine {
    private static final Pattern LOGIN = Pattern.compile("^jdbc:oracle:\\w+:[^/@]+/(.+)@");

    public OracleEngine() {
        super(Engine.ORACLE, List.of("oracle"), "oracle.jdbc.OracleDriver");
    }

    @Override
    public Dialect dialect(String url) {
        return new OracleDialect();
    }

    @Override
    public Inspector inspector() {
        return new OracleInspector();
    }

    @Override
    public Map<String, String> settings(JdbcUrl url, Driver driver, Duration waitLimit) {
        String millis = Long.toString(JdbcEngine.connectSeconds(waitLimit) * 1000);
        return Map.ofEntries(
                Map.entry("oracle.net.CONNECT_TIMEOUT", millis),
                Map.entry("oracle.jdbc.ReadTimeout", millis),
                Map.entry("oracle.net.ssl_server_dn_match", "true"));
    }

    @Override
    public String place(JdbcUrl url) {
        return JdbcUrl.withoutParameters(url.text().replaceFirst("^(jdbc:oracle:\\w+:).*@", "$1@"));
    }

    /** The folder that says what an alias stands for. */
    @Override
    public String choice(JdbcUrl url) {
        return url.only('?', "TNS_ADMIN");
    }

    @Override
    public Optional<String> findPassword(String url) {
        return LOGIN.matcher(url).results().map(login -> login.group(1)).findFirst();
    }
}
