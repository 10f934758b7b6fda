package jvmlab.probes.claims.delegation;

import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.probes.claims.ClassFiles;
import jvmlab.probes.claims.WebServer;
import org.apache.catalina.core.StandardContext;

@Claim(
        id = "tomcat-shares",
        topic = Topic.DELEGATION,
        statement = "Tomcat webapps can share a class through a common parent.",
        truth =
                "What a web app lacks, its loader gets from the common parent. All apps then have the same Class, and share its static fields too.",
        control = "A class that each app carries must differ between them.",
        expect = Verdict.HOLDS,
        libraries = {"tomcat-embed-core", "tomcat-annotations-api", "asm"})
final class TomcatShares implements Probe {
    private static final String SHARED = "common.Shared";

    @Override
    public Observation observe() throws Exception {
        return same(SHARED, "only the common loader has");
    }

    @Override
    public Control control() throws Exception {
        return Control.mustRefute(same(WebServer.APP_CLASS, "each app carries"));
    }

    private static Observation same(String name, String where) throws Exception {
        try (WebServer server = new WebServer(ClassFiles.source(SHARED, "common"))) {
            StandardContext shop = server.deploy("shop", false);
            StandardContext blog = server.deploy("blog", false);
            boolean same = WebServer.load(shop, name).equals(WebServer.load(blog, name));
            return Observation.holdsIf(
                    same,
                    "For a class that " + where + ", two apps got "
                            + (same ? "the same Class." : "different Classes."));
        }
    }
}
