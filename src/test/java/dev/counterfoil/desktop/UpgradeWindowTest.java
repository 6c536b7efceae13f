package dev.counterfoil.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.release1.NewFeature;
import dev.counterfoil.release1.OldBook;
import dev.counterfoil.testing.TestDatabase;
import org.junit.jupiter.api.Test;

class UpgradeWindowTest extends WindowTest {
    @Test
    void aBookOfRelease1IssuesAsItIsUntilANewFeatureUpgradesIt() {
        TestDatabase database = OldBook.SQLITE.copyInto(home);
        openWindow(database.url());
        type("Example Bakery");
        click("#issue");
        untilText("#issued-number", "INV-");
        assertThat(shows("#upgraded")).isFalse();
        assertThat(OldBook.version(database)).isEqualTo(1);

        NewFeature.use(ask(() -> session().book()));

        untilText(
                "#upgraded",
                workstation.backups().folder().resolve("before-upgrade-").toString());
        assertThat(workstation.backups().folder()).isDirectoryContaining("glob:**/before-upgrade-*.cfbackup");
        assertThat(OldBook.version(database)).isEqualTo(2);
        screenshot("upgraded");
        click("#upgraded-read");
        assertThat(shows("#upgraded")).isFalse();
    }
}
