package dev.counterfoil.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.workstation.SavedConnection;
import java.nio.file.Path;
import java.time.Year;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * Does each task of the window once, and prints the seconds from choosing it until the window is laid out and has nothing left to
 * do. Forms are filled in at no cost. It lies beside the window's tests, whose driver it uses.
 */
public final class WindowTasks extends WindowTest {
    private static final int TURNS = 11;

    private final String number;

    private WindowTasks(String number) {
        this.number = number;
    }

    /** Takes an office's folder, its book's URL and one of its numbers; with another database's URL, it only moves the book there. */
    public static void main(String[] office) {
        WindowTasks tasks = new WindowTasks(office[2]);
        tasks.home = Path.of(office[0]);
        try {
            tasks.prepareComputer();
            if (office.length > 3) {
                tasks.move(office[1], office[3]);
            } else {
                tasks.open(office[1]);
                tasks.issue();
                tasks.look();
                tasks.amend();
                tasks.workWithFiles();
                tasks.audit();
                tasks.administer();
            }
            tasks.tidyUp();
        } catch (Exception | AssertionError failure) {
            System.getLogger("bench").log(System.Logger.Level.ERROR, "The window failed", failure);
            System.exit(1);
        }
        System.exit(0);
    }

    /** The first opening makes the day's backup, and is not timed. */
    private void open(String url) throws InterruptedException {
        if (url.startsWith("jdbc:h2")) {
            openWindow();
        } else {
            openWindow(url);
        }
        fx(() -> session().select("invoices"));
        closeWindow();
        time("open, verify, add up", this::openWindow);
        fx(() -> session().select("invoices"));
        resize(1366, 768);
    }

    private void issue() {
        List<Double> seconds = new ArrayList<>();
        for (int turn = 0; turn < TURNS; turn++) {
            fill("#reference", "Sample Customer " + turn);
            fill("#value-1", "119.50");
            seconds.add(fromEnterToNumber());
            settle();
        }
        print("Enter to the number", seconds.stream().sorted().toList().get(TURNS / 2));
        time("read all customers", () -> type("Exa"));
        time("complete a customer", () -> type("m"));
        untilText("#completion", "ple");
        fill("#reference", "");
    }

    /** Ends with the first layout that has the new number, since polling would be too coarse. */
    private double fromEnterToNumber() {
        Labeled issued = ask(() -> (Labeled) window().stage().getScene().lookup("#issued-number"));
        CompletableFuture<Long> shown = new CompletableFuture<>();
        String before = ask(issued::getText);
        Runnable watch = () -> {
            if (!Objects.equals(issued.getText(), before)) {
                shown.complete(System.nanoTime());
            }
        };
        Scene scene = issued.getScene();
        fx(() -> scene.addPostLayoutPulseListener(watch));
        long start = System.nanoTime();
        enter(ask(scene::getFocusOwner));
        long end = shown.orTimeout(1, TimeUnit.MINUTES).join();
        fx(() -> scene.removePostLayoutPulseListener(watch));
        return (end - start) / 1e9;
    }

    private void look() {
        time("view Unpaid", () -> act("next-tab"));
        time("view Overdue", () -> act("next-tab"));
        time("totals by customer", () -> act("totals"));
        time("totals by month", () -> act("totals"));
        act("totals");
        time("print the list", () -> act("print-list"));
        time("History", () -> act("next-tab"));
        time("Periods", () -> act("next-tab"));
        time("all numbers", () -> act("next-tab"));
        time("filter by period", () -> choose("#numbers-period", Optional.of(number.substring(4, 8))));
        choose("#numbers-period", Optional.empty());
        time("search", () -> search("cafe"));
        search("");
        TableView<Allocation> table = find("#numbers");
        time("sort by customer", () -> fx(() -> table.getSortOrder().setAll(List.of(table.getVisibleLeafColumn(1)))));
        time("save the list", () -> withFile("list.xlsx", "save-list"));
    }

    private void search(String text) {
        fill("#numbers-search", text);
        enter(find("#numbers-search"));
        settle();
    }

    /** The robot would wait between its keys. */
    private static void enter(Node field) {
        fx(() -> Stream.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)
                .forEach(kind ->
                        Event.fireEvent(field, new KeyEvent(kind, "", "", KeyCode.ENTER, false, false, false, false))));
    }

    private void amend() {
        search(number);
        time("correct", () -> form("correct", "#value-1", "99", "#reason", "Typed wrongly"));
        time("undo", () -> act("undo"));
        time("void", () -> form("void", "#reason", "Cancelled"));
        time("undo the void", () -> form("reinstate", "#reason", "It was not"));
        time("new like this", () -> form("like"));
        search("Sample Customer");
        TableView<Allocation> table = find("#numbers");
        fx(() -> table.getSelectionModel().selectAll());
        time("set a value", () -> form("fill"));
        search("");
        time("reserve", () -> form("reserve", "#reserve-count", "5", "#reserve-holder", "Van"));
        time("record", () -> form("record", "#record-number", "INV-" + Year.now(ZoneId.systemDefault()) + "-09000"));
        time("explain", () -> form("explain", "#reason", "Spoiled"));
    }

    private void workWithFiles() {
        time("number a sheet", () -> {
            withFile("fees.csv", "number-sheet");
            willChoose(home.resolve("fees-numbered.csv"));
            submit();
        });
        time("compare with the accounts", () -> {
            act("reconcile");
            willChoose(home.resolve("ledger.csv"));
            click("#ledger-file");
            untilText("#summary", "never booked");
        });
        time(
                "fingerprints",
                () -> form("fingerprint", "#folder", home.resolve("sent").toString()));
        time("gaps", () -> form("gaps", "#gaps-column", "orders.id"));
        time("template", () -> {
            act("template");
            willChoose(home.resolve("sample.docx"));
            click("#sample");
            fill("#folder", home.resolve("sent").toString());
            submit();
        });
    }

    private void audit() {
        time("verify", () -> act("verify"));
        time("report", () -> {
            willChoose(home.resolve("window.pdf"));
            form("report");
        });
        time("export", () -> withFile("history.xlsx", "export"));
        time("checkpoint", () -> withFile("window.txt", "checkpoint"));
        time("verify against it", () -> withFile("window.txt", "verify-against"));
        time("back up", () -> withFile("window.cfbackup", "backup"));
        time("verify a backup", () -> withFile("window.cfbackup", "verify-file"));
        time("restore, as a trial", () -> {
            act("restore");
            fill("#file", home.resolve("window.cfbackup").toString());
            ComboBox<?> purpose = find("#purpose");
            fx(purpose.getSelectionModel()::selectLast);
            submit();
            find("#restored");
        });
    }

    private void administer() {
        time("close a period", () -> form("close", "#reason", "Year end"));
        time("reopen it", () -> form("reopen", "#reason", "Late invoice"));
        time("reset", () -> form("reset", "#next", "20000", "#reason", "Paper book"));
        time("edit", () -> form("edit", "#pattern", "INV-{YYYY}-{N:6}", "#reason", "New form"));
        form("edit", "#pattern", "INV-{YYYY}-{N:5}", "#reason", "Old form");
        close();
        time("columns", () -> form("columns", "#column-title-7", "Order"));
        time("hold", () -> form("hold", "#reason", "Restored"));
        time("go on", () -> form("review-holds", "#reason", "Checked"));
        time("check the connection", () -> act("doctor"));
        time("new counter", () -> form("new-counter", "#name", "Services"));
        time("archive", () -> form("archive", "#reason", "Not used"));
        time("overview", () -> act("overview"));
        time("reseed", () -> {
            click("#reseed");
            fill("#reason", "Imported");
            submit();
        });
        time("all databases", () -> act("databases"));
        time("import", () -> {
            withFile("older.csv", "import");
            fill("#target-name", "older");
            submit();
        });
        if (ask(() -> session().database().login() != null)) {
            time("invite", () -> {
                willChoose(home.resolve("cleo.cfinvite"));
                form("invite", "#login", "cleo" + ProcessHandle.current().pid());
                find("#written");
            });
        }
    }

    private void move(String from, String to) {
        SavedConnection target = SavedConnection.of("Elsewhere", to);
        workstation.connections().save(target, null);
        openWindow(from);
        time("move", () -> {
            act("move");
            choose("#target", target);
            submit();
            until(() -> session().connection().equals(target));
        });
    }

    private void withFile(String name, String action) {
        willChoose(home.resolve(name));
        act(action);
    }

    /** Opens a form, fills fields with the texts that follow their selectors, and sends it. */
    private void form(String action, String... fields) {
        act(action);
        for (int i = 0; i < fields.length; i += 2) {
            fill(fields[i], fields[i + 1]);
        }
        submit();
    }

    private void submit() {
        click("#submit");
        assertThat(ask(() -> window().stage().getScene().getRoot().lookupAll("Label").stream()
                        .filter(label ->
                                isShown(label) && String.valueOf(label.getId()).endsWith("-error"))
                        .map(label -> ((Labeled) label).getText())
                        .toList()))
                .as(() -> textOf(".form-sheet"))
                .allMatch(String::isEmpty);
    }

    private void close() {
        while (ask(() -> window().hasSheet())) {
            click("#cancel");
        }
    }

    private void time(String task, Runnable work) {
        long start = System.nanoTime();
        work.run();
        settle();
        print(task, (System.nanoTime() - start) / 1e9);
        close();
    }

    private static void print(String task, double seconds) {
        System.out.println("window: " + task + "\t" + seconds);
    }
}
