package dev.counterfoil.desktop.connect;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.AppWindow;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Message;
import dev.counterfoil.network.Tls;
import dev.counterfoil.values.Engine;
import dev.counterfoil.workstation.SavedConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The fields that say where a database is: those of its engine, or one for a URL. */
final class AddressFields {
    private static final ScreenTexts TEXT = ConnectionLabels.TEXT;

    private final AppWindow window;
    private final Form form;
    private final Field<ComboBox<Engine>> engine;
    private final Field<ComboBox<Tls>> tls;
    private final Field<TextField> host;
    private final Field<TextField> port;
    private final Field<TextField> database;
    private final Field<TextField> file;
    private final Field<TextField> url;
    private final Field<TextField> authority;
    private final Field<TextField> certificate;
    private final Field<TextField> driver;
    private final CheckBox raw;
    private final Label untested = Ui.message("untested", "banner", Styles.WARNING);
    private final HBox server;

    AddressFields(AppWindow window, Form form) {
        this.window = window;
        this.form = form;
        List<Engine> engines = Stream.of(Engine.values())
                .sorted(Comparator.comparing(each -> each == Engine.H2 ? 1 : each.isTested() ? 0 : 2))
                .toList();
        engine = form.choice("engine", TEXT.get("engine"), engines, AddressFields::title);
        tls = form.choice("tls", TEXT.get("tls"), List.of(Tls.values()), choice -> TEXT.word("tls", choice));
        form.row(engine, tls);
        form.add(untested);
        host = form.text("host", TEXT.get("host"));
        port = form.text("port", TEXT.get("port"));
        database = form.text("database", TEXT.get("database"));
        server = form.row(host, port, database);
        port.setMaxWidth(84);
        file = fileField("file", "db", "sqlite", "sqlite3")
                .hint(ScreenTexts.say(Message.of("sharing.file-is-for-one")));
        url = form.text("url", TEXT.get("url")).hint(TEXT.get("url.hint"));
        raw = form.check("raw", TEXT.get("raw"));
        authority = fileField("authority", "pem", "crt");
        certificate = fileField("certificate", "pfx", "p12");
        driver = fileField("driver", "jar");
        engine.control().valueProperty().addListener((value, before, now) -> engineChanged());
        Field.onChange(this::arrange, tls, url);
        raw.selectedProperty().addListener((selected, before, on) -> {
            if (on
                    && url.text().isEmpty()
                    && !host.text().isEmpty()
                    && port.text().matches("\\d{1,5}")) {
                url.control()
                        .setText(address(host.text(), Integer.parseInt(port.text()), database.text())
                                .url());
            }
            arrange();
        });
        engineChanged();
    }

    /** Whether the engine has logins, and whether it takes a password. */
    ObservableValue<Boolean> isNot(Engine... without) {
        return Bindings.createBooleanBinding(
                () -> raw.isSelected()
                        || !List.of(without).contains(engine.control().getValue()),
                raw.selectedProperty(),
                engine.control().valueProperty());
    }

    void show(SavedConnection saved) {
        ConnectionAddress.find(saved.url())
                .ifPresentOrElse(
                        address -> {
                            engine.control().setValue(address.engine());
                            tls.control().setValue(address.tls());
                            host.control().setText(address.host());
                            port.control().setText(Integer.toString(address.port()));
                            (address.engine() == Engine.SQLITE ? file : database)
                                    .control()
                                    .setText(address.database());
                            authority.control().setText(address.authority());
                        },
                        () -> {
                            url.control().setText(saved.url());
                            raw.setSelected(true);
                        });
        driver.control().setText(Objects.toString(saved.driverJar(), ""));
        certificate.control().setText(Objects.toString(saved.clientCertificate(), ""));
        arrange();
    }

    String readUrl() {
        if (raw.isSelected()) {
            return url.required();
        }
        if (engine.control().getValue() == Engine.SQLITE) {
            return address("", 0, plain(file, "?")).url();
        }
        String name = plain(host, "?;&/@ ");
        if (name.matches("[^:]*:[^:]*")) {
            throw host.invalid(TEXT.get("host.port"));
        }
        if (readFile(authority) != null) {
            plain(authority, "&");
        }
        return address(name, port.number(1, 65535), plain(database, "?;&{}")).url();
    }

    @Nullable
    Path readDriver() {
        return readFile(driver);
    }

    @Nullable
    Path readCertificate() {
        return readFile(certificate);
    }

    private ConnectionAddress address(String name, int number, String place) {
        return new ConnectionAddress(
                engine.control().getValue(),
                name,
                number,
                place,
                tls.control().getValue(),
                authority.isVisible() ? authority.text() : "");
    }

    /** Keeps a field from spilling into the URL's parameters. */
    private static String plain(Field<TextField> field, String forbidden) {
        String text = field.required();
        text.chars().filter(c -> forbidden.indexOf(c) >= 0).findFirst().ifPresent(c -> {
            throw field.invalid(TEXT.get("character", Character.toString(c)));
        });
        return text;
    }

    private static @Nullable Path readFile(Field<TextField> field) {
        if (!field.isVisible() || field.text().isEmpty()) {
            return null;
        }
        Path named = field.path();
        if (!Files.isRegularFile(named)) {
            throw field.invalid(TEXT.get("no-file"));
        }
        return named;
    }

    private void engineChanged() {
        Engine chosen = engine.control().getValue();
        Tls before = tls.control().getValue();
        List<Tls> choices = ConnectionAddress.tlsChoices(chosen);
        port.control().setText(Integer.toString(ConnectionAddress.usualPort(chosen)));
        boolean keep = tls.isVisible() && choices.contains(before);
        tls.control().getItems().setAll(choices);
        tls.control().setValue(keep ? before : choices.get(0));
        arrange();
    }

    private void arrange() {
        boolean fields = !raw.isSelected();
        Engine chosen = engine.control().getValue();
        boolean verified = tls.control().getValue() == Tls.VERIFIED;
        boolean isUntested = fields ? !chosen.isTested() : url.text().matches("jdbc:(sqlserver|oracle):.*");
        boolean isRaven = fields ? chosen == Engine.RAVENDB : url.text().startsWith("ravendb:");
        Ui.show(engine.getParent(), fields);
        Ui.show(tls, chosen != Engine.SQLITE);
        Ui.show(server, fields && chosen != Engine.SQLITE);
        Ui.show(file, fields && chosen == Engine.SQLITE);
        Ui.show(url, !fields);
        Ui.show(authority, fields && verified && ConnectionAddress.takesAuthority(chosen));
        Ui.show(certificate, isRaven && (verified || !fields));
        Ui.show(driver, !isRaven && (isUntested || !fields || !driver.text().isEmpty()));
        untested.setText(isUntested ? TEXT.get("untested.text") : "");
    }

    private Field<TextField> fileField(String id, String... extensions) {
        return form.path(id, TEXT.get(id), () -> window.choosers().open(TEXT.get(id), extensions))
                .prompt(TEXT.get(id + ".prompt"));
    }

    private static String title(Engine engine) {
        return engine == Engine.H2
                ? TEXT.get("h2")
                : engine.isTested() ? engine.title() : TEXT.get("untested", engine.title());
    }
}
