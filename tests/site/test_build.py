"""./build-site, and the folder that it writes."""

import re
from zipfile import ZipFile

import pytest

from build_site.layout import check_folder, write_folder
from build_site.programs import BuildError
from static_host import build_site

OLD, NEW = "pegwise-" + "0" * 12, "pegwise-" + "1" * 12


def test_a_folder_of_other_files_is_refused(tmp_path):
    (tmp_path / "index.html").write_text("My home page")
    with pytest.raises(BuildError, match="holds other files"):
        check_folder(tmp_path)
    with pytest.raises(BuildError, match="is a file"):
        check_folder(tmp_path / "index.html")


def test_an_earlier_build_is_replaced_and_the_hosts_own_files_stay(tmp_path):
    write_folder(tmp_path, {f"{OLD}/app.js": b"", "service-worker.js": b"old"})
    (tmp_path / "CNAME").write_text("example.org")
    check_folder(tmp_path)
    write_folder(tmp_path, {f"{NEW}/app.js": b"", "service-worker.js": b"new"})
    assert {entry.name for entry in tmp_path.iterdir()} == {NEW, "service-worker.js", "CNAME"}


@pytest.mark.slow
def test_without_node_it_says_so_and_writes_nothing(tmp_path):
    assert "Install Node.js" in build_site(tmp_path / "site", status=1, PATH=str(tmp_path)).stderr
    assert not (tmp_path / "site").exists()


@pytest.mark.slow
def test_the_page_names_only_its_own_files_and_the_python_is_compiled(site_folder):
    page = (site_folder / "index.html").read_text("utf-8")
    named = re.findall(r'<(?:link|script|img)[^>]* (?:href|src)="([^"]+)"', page)
    assert {name.rpartition(".")[2] for name in named} == {"css", "js", "json", "png", "svg"}
    assert [name for name in named if not (site_folder / name).is_file()] == []
    assert "script-src &#39;self&#39; &#39;wasm-unsafe-eval&#39;;" in page
    for archive in site_folder.glob("*/*.zip"):
        with ZipFile(archive) as opened:
            assert not [name for name in opened.namelist() if name.endswith(".py")]
