"""Download models from the Hugging Face Hub, and upload models and data sets to it.

huggingface_hub is imported inside the functions, as every spaCy pipeline in the environment
imports this module through our factory.
"""

import re
from pathlib import Path
from typing import Literal

from .errors import DataError, ModelError

MODEL_FILES = (
    "README.md",
    "meta.json",
    "weights.safetensors",
    "memory.json.gz",
    "paradigms.json.gz",
)
OPTIONAL_FILES = ("critic.safetensors", "methods.safetensors")


class UploadError(OSError):
    """The Hub cannot be reached, or refused an upload."""


def is_hub_id(name: str) -> bool:
    return re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", name, flags=re.ASCII) is not None


def download_model(repo_id: str) -> Path:
    """The folder of the model "owner/name" in the Hub's cache, fetched if need be. Read only."""
    from huggingface_hub import errors, snapshot_download

    try:
        folder = Path(snapshot_download(repo_id, allow_patterns=[*MODEL_FILES, *OPTIONAL_FILES]))
    except errors.HFValidationError as error:
        raise ModelError(f"{repo_id!r} is neither a folder nor a Hub id (owner/name).") from error
    except errors.RepositoryNotFoundError as error:
        raise ModelError(
            f"{repo_id!r} is neither a folder nor a model on the Hub that you may read. "
            "Check the name; for a private model, run `hf auth login`."
        ) from error
    except Exception as error:
        # The HTTP client's errors have no common base with the library's own.
        raise ModelError(
            f"{repo_id!r} is not a folder, the Hub did not deliver it, and no whole copy is "
            f"cached ({type(error).__name__}). Check the name, the network and HF_HUB_OFFLINE."
        ) from error
    if not (folder / "meta.json").is_file():
        raise ModelError(f"{repo_id!r} on the Hub is not a spacy-analogy model: no meta.json.")
    return folder


def upload_model(
    folder: str | Path, repo_id: str, *, dry_run: bool = True, private: bool = False
) -> list[str]:
    """List the files of a saved model, and upload them if `dry_run` is turned off."""
    folder = Path(folder)
    for name in MODEL_FILES:
        if not (folder / name).is_file():
            raise ModelError(f"{folder} has no {name}. Name a folder that `to_disk` wrote.")
    files = [name for name in (*MODEL_FILES, *OPTIONAL_FILES) if (folder / name).is_file()]
    return _upload(folder, files, repo_id, "model", dry_run=dry_run, private=private)


def upload_dataset(
    folder: str | Path, repo_id: str, *, dry_run: bool = True, private: bool = False
) -> list[str]:
    """List a data set's card and the files it names, and upload them if `dry_run` is turned off."""
    from huggingface_hub import metadata_load

    folder = Path(folder)
    card = folder / "README.md"
    try:
        configs = (metadata_load(card) or {})["configs"]
        files = [entry["path"] for config in configs for entry in config["data_files"]]
    except (OSError, KeyError, TypeError) as error:
        raise DataError(f"{card} is missing or lists no data. Build the data set first.") from error
    for name in files:
        if not (folder / name).is_file():
            raise DataError(f"{folder / name} is missing. Run `spacy project run dataset`.")
    return _upload(
        folder, [card.name, *files], repo_id, "dataset", dry_run=dry_run, private=private
    )


def _upload(
    folder: Path,
    files: list[str],
    repo_id: str,
    repo_type: Literal["dataset", "model"],
    *,
    dry_run: bool,
    private: bool,
) -> list[str]:
    from huggingface_hub import HfApi, errors, get_token

    # The value is not repeated, in case it is a token in the wrong place.
    if not is_hub_id(repo_id):
        raise ValueError("Name the repository on the Hub as owner/name.")
    if dry_run:
        return files
    if get_token() is None:
        raise UploadError("You are not logged in to the Hub. Run `hf auth login` or set HF_TOKEN.")
    api = HfApi()
    try:
        api.create_repo(repo_id, repo_type=repo_type, private=private or None, exist_ok=True)
        # Creating a repository that exists changes nothing, so it could still be public.
        if private and not api.repo_info(repo_id, repo_type=repo_type).private:
            raise UploadError(f"{repo_id} exists and is public. Nothing was uploaded.")
        api.upload_folder(
            repo_id=repo_id,
            repo_type=repo_type,
            folder_path=folder,
            allow_patterns=files,
            # The names of data files follow their rows, so the old ones would pile up.
            delete_patterns="*.parquet" if repo_type == "dataset" else None,
        )
    except UploadError:
        raise
    except errors.HfHubHTTPError as error:
        # Neither this message nor the next quotes the cause, which may quote the token.
        raise UploadError(
            f"The Hub refused the upload to {repo_id} (HTTP {error.response.status_code}). "
            "Check the name, and that your token may write there."
        ) from None
    except Exception as error:
        raise UploadError(
            f"The upload to {repo_id} failed ({type(error).__name__}). "
            "Check the name, the network and HF_HUB_OFFLINE."
        ) from None
    return files
