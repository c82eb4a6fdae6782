title: spacy-analogy
description: >-
  Trains, measures and packages inflection models, rebuilds the bundled ones, and builds the
  quadruple data set. Override a variable with `spacy project run all . --vars.lang fi`.

vars:
  lang: de
  # A web address or a folder, laid out as <owner>/<repo>/<commit>/<path>.
  source: https://raw.githubusercontent.com
  # A folder with train.tsv, dev.tsv and test.tsv, to use instead of SIGMORPHON 2016.
  own: ""
  version: 0.1.0
  # For publishing: owner/name on the Hub, and dry-run or upload.
  repo: ""
  mode: dry-run

directories: [corpus, metrics, packages, training]

workflows:
  all: [prepare, train, evaluate, package]
  bundle: [bundle-prepare, bundle-train, bundle-finish]

commands:
  - name: prepare
    help: Check one language's files and write its training config
    script:
      - >-
        python -m scripts.prepare "${vars.lang}" "corpus/${vars.lang}"
        "--source=${vars.source}" "--own=${vars.own}"
    outputs: ["corpus/${vars.lang}"]
    no_skip: true

  - name: train
    help: Train a pipeline with the analogy component
    script:
      - >-
        python -m spacy train "corpus/${vars.lang}/config.cfg" --output "training/${vars.lang}"
        --paths.train "corpus/${vars.lang}/train.tsv" --paths.dev "corpus/${vars.lang}/dev.tsv"
    deps:
      - corpus/${vars.lang}/config.cfg
      - corpus/${vars.lang}/train.tsv
      - corpus/${vars.lang}/dev.tsv
    outputs: ["training/${vars.lang}/model-best"]

  - name: evaluate
    help: Measure the best checkpoint on the test file
    script:
      - >-
        python -m spacy_analogy evaluate "training/${vars.lang}/model-best"
        "corpus/${vars.lang}/test.tsv" --json --output "metrics/${vars.lang}.json"
    deps: ["training/${vars.lang}/model-best", "corpus/${vars.lang}/test.tsv"]
    outputs: ["metrics/${vars.lang}.json"]

  - name: package
    help: Make the pipeline a package that pip installs
    script:
      - >-
        python -m spacy package "training/${vars.lang}/model-best" packages
        --name "analogy_${vars.lang}" --version "${vars.version}" --build none --force
    deps: ["training/${vars.lang}/model-best"]

  - name: bundle-prepare
    help: Gather a bundled model's words and training rows (needs the "bundle" extra)
    script: ['python -m scripts.bundle prepare "${vars.lang}" "corpus/bundled-${vars.lang}"']
    deps: [assets/lexicons, scripts, spacy_analogy/languages]
    outputs: ["corpus/bundled-${vars.lang}"]

  - name: bundle-train
    help: Train a bundled model's network
    script:
      - >-
        python -m spacy_analogy train "corpus/bundled-${vars.lang}/train-task1.tsv"
        --dev "corpus/bundled-${vars.lang}/probe-task1.tsv" --lang "${vars.lang}"
        --config "corpus/bundled-${vars.lang}/config.cfg"
        --output "training/bundled-${vars.lang}"
    deps: ["corpus/bundled-${vars.lang}"]
    outputs: ["training/bundled-${vars.lang}"]

  - name: bundle-finish
    help: Join the network to the words, in spacy_analogy/models
    script:
      - >-
        python -m scripts.bundle finish "${vars.lang}" "corpus/bundled-${vars.lang}"
        "training/bundled-${vars.lang}"
    deps: ["corpus/bundled-${vars.lang}", "training/bundled-${vars.lang}"]
    outputs: ["spacy_analogy/models/${vars.lang}"]

  - name: benchmark
    help: Train and measure on the shared tasks; resumes from training/ and metrics/benchmark
    script: [python -m benchmarks.records]

  - name: dataset
    help: Build the quadruple data set in hf_dataset
    script: [python hf_dataset/build.py]

  - name: publish-dataset
    help: List what would go to the Hub; upload it with --vars.mode upload
    script: ['python -m scripts.publish dataset hf_dataset "${vars.repo}" --mode "${vars.mode}"']

  - name: publish-model
    help: The same for the trained model and its card
    script:
      - >-
        python -m scripts.publish model "training/${vars.lang}/model-best/analogy" "${vars.repo}"
        --mode "${vars.mode}"

assets:
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/arabic-task1-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/arabic-task1-train
    checksum: "0345840c34bb055e562e312913ca620a"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/arabic-task1-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/arabic-task1-dev
    checksum: "8354a4a70f1a8795d4b145b42502cf1c"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/arabic-task1-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/arabic-task1-test
    checksum: "99be282c2dd8ea98900f7a498c20718e"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/arabic-task2-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/arabic-task2-train
    checksum: "ac7cbeb5dd8eb46235e4f478fbc6a8a3"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/arabic-task2-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/arabic-task2-dev
    checksum: "72f8c434513e75d5c9816c00dbdf25a4"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/arabic-task2-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/arabic-task2-test
    checksum: "d45c08d458399e047ae2ab72c99d1398"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/arabic-task3-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/arabic-task3-train
    checksum: "48393a5c5bb2babacc30374cbe2a375c"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/arabic-task3-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/arabic-task3-dev
    checksum: "9790a7f1bda94aee4c7e4ae7f1322f00"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/arabic-task3-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/arabic-task3-test
    checksum: "0f8216d2ce703a9cd4072718e9bfbbce"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/finnish-task1-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/finnish-task1-train
    checksum: "ad4c0286d228224e383b731122df0ef2"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/finnish-task1-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/finnish-task1-dev
    checksum: "8471b6a636ecc3d8f1df4bbb981da927"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/finnish-task1-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/finnish-task1-test
    checksum: "effd0aa39051dc2c6d7bbb8e2efbfcd3"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/finnish-task2-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/finnish-task2-train
    checksum: "1c6d19ee0f5e18259836ea1681a91413"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/finnish-task2-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/finnish-task2-dev
    checksum: "3dffca61c32903dd10f0bf013f13beb8"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/finnish-task2-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/finnish-task2-test
    checksum: "485f312f1dd642b1ab2b7536aeb8335e"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/finnish-task3-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/finnish-task3-train
    checksum: "46e271ccf1a2a8d8a70139f05b849886"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/finnish-task3-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/finnish-task3-dev
    checksum: "c9dfb64cdc625dc5ac0ee73f10a532a7"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/finnish-task3-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/finnish-task3-test
    checksum: "4a13b64b8b3e2cf55055673f5cfe9105"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/georgian-task1-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/georgian-task1-train
    checksum: "2f244d00f6e61e6225e7b6ee26c8c607"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/georgian-task1-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/georgian-task1-dev
    checksum: "13d59517d72680f3014197579712814d"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/georgian-task1-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/georgian-task1-test
    checksum: "a5fecc970dd277105e2f45018a1ea97f"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/georgian-task2-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/georgian-task2-train
    checksum: "17c3d8a47ddaea62b69e0f13f5211375"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/georgian-task2-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/georgian-task2-dev
    checksum: "bc89ac1298c01d41ffa7191a8f31755a"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/georgian-task2-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/georgian-task2-test
    checksum: "434be5661674ec3f30a5060b75e7008c"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/georgian-task3-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/georgian-task3-train
    checksum: "45e5563630c8e69206366456ce7f17b9"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/georgian-task3-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/georgian-task3-dev
    checksum: "846df134798edc379c5efab5952d66d8"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/georgian-task3-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/georgian-task3-test
    checksum: "82b0cf51a39a61a8aebd20de3f29717d"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/german-task1-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/german-task1-train
    checksum: "edea7d7437daef0b941d11bdf2817725"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/german-task1-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/german-task1-dev
    checksum: "650e5cee4df2498216ca1f4f77166f14"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/german-task1-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/german-task1-test
    checksum: "e667d25be9ad530c18cea8b0459d9a7a"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/german-task2-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/german-task2-train
    checksum: "38221985407674920f24f16024edf8f2"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/german-task2-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/german-task2-dev
    checksum: "9f64afeb70ee7f7b5236b89aab8a8512"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/german-task2-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/german-task2-test
    checksum: "4e68a6f061a05caf4df4c2b097317d07"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/german-task3-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/german-task3-train
    checksum: "18a679de0e5cd33055aea5e4c6150f57"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/german-task3-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/german-task3-dev
    checksum: "0e34ff777452d71b0babce419b43aae8"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/german-task3-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/german-task3-test
    checksum: "6eed69e323f69cbd9b412cd17744f5b8"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/hungarian-task1-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/hungarian-task1-train
    checksum: "0061c486c54ba12d404a8d886468679e"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/hungarian-task1-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/hungarian-task1-dev
    checksum: "5326cb56ae6ad78d574de545d29d5be1"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/hungarian-task1-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/hungarian-task1-test
    checksum: "1c04242cdca75c75c35d3e58b1bf44a0"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/hungarian-task2-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/hungarian-task2-train
    checksum: "78a60fdc88bbdc65054125cbde11a9b5"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/hungarian-task2-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/hungarian-task2-dev
    checksum: "58357865a869268bdb635fbaca82821a"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/hungarian-task2-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/hungarian-task2-test
    checksum: "2e096264c837bd9e5b6ff87090646d5d"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/hungarian-task3-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/hungarian-task3-train
    checksum: "5fc45ec2b7cf8bc42ff4ed84565c7d2d"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/hungarian-task3-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/hungarian-task3-dev
    checksum: "b7166f2630182e193f6d869d01488f87"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/hungarian-task3-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/hungarian-task3-test
    checksum: "2521e21604c06a4c0bbcdca1cffbaa4e"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/maltese-task1-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/maltese-task1-train
    checksum: "6ca8d5d4830225b9384f2a6632ab04ad"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/maltese-task1-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/maltese-task1-dev
    checksum: "27bedf282b15b35e1c6e790b0ce54a34"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/maltese-task1-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/maltese-task1-test
    checksum: "33826c3b03b49220b7396ed5895495af"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/maltese-task2-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/maltese-task2-dev
    checksum: "34aec2c321cabcc17aa448a6ce8cbe90"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/maltese-task2-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/maltese-task2-test
    checksum: "fe6c935afb834d7502d560e2f979ac05"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/maltese-task3-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/maltese-task3-train
    checksum: "39cc474407ee31c4358453dbb0324bce"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/maltese-task3-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/maltese-task3-dev
    checksum: "a0aad91ca030553a677bedc0689c5e0b"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/maltese-task3-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/maltese-task3-test
    checksum: "b82b6ee4b3b412856e5481c589e633aa"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/navajo-task1-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/navajo-task1-train
    checksum: "3c87db78fe802695cfbc90a0ca221bd3"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/navajo-task1-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/navajo-task1-dev
    checksum: "a67cf77d4797f056cf0d45fe95e40ec0"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/navajo-task1-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/navajo-task1-test
    checksum: "f1eb0d469dbbfffece051bdfb793be99"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/navajo-task2-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/navajo-task2-train
    checksum: "55e8cb72f75581a932bab3a655cfef60"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/navajo-task2-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/navajo-task2-dev
    checksum: "2f3424837fc070b6938865fb89a7cbfc"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/navajo-task2-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/navajo-task2-test
    checksum: "3de3554fe4292d60441b2d64fe67d9d5"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/navajo-task3-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/navajo-task3-train
    checksum: "303aeef7906363e4eec4050abd48a9fa"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/navajo-task3-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/navajo-task3-dev
    checksum: "6a9ad1643b71f738ca7f955c60a1f9c2"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/navajo-task3-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/navajo-task3-test
    checksum: "1634e9c4c291a9d2097509ceaa2fefe9"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/russian-task1-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/russian-task1-train
    checksum: "1e73307d233ee7d23f6671c76b408cc5"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/russian-task1-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/russian-task1-dev
    checksum: "6d6e7046b4ff0f6e0c40bddd5d90c022"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/russian-task1-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/russian-task1-test
    checksum: "a6f2a441b8e86b3c71b0c2fbba24dafc"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/russian-task2-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/russian-task2-train
    checksum: "7b32943ee09940c111c76989c26551cd"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/russian-task2-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/russian-task2-dev
    checksum: "5393bc3c5a6ebf61e23842d2d1fe20dd"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/russian-task2-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/russian-task2-test
    checksum: "ee226e0aa3eaf57e2cc0a4f3b51420a0"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/russian-task3-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/russian-task3-train
    checksum: "39a5bfe19295d8c1cdb470df9fbd3940"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/russian-task3-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/russian-task3-dev
    checksum: "138b8c736e4630f67ae4a61f2ab1e847"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/russian-task3-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/russian-task3-test
    checksum: "a2444cfb9c1fd1f0819284f332e46d7d"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/spanish-task1-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/spanish-task1-train
    checksum: "75af2d27245deb76a311444390f33161"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/spanish-task1-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/spanish-task1-dev
    checksum: "580920088e1f2967c17532eb15654895"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/spanish-task1-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/spanish-task1-test
    checksum: "e693d70bce3f05117feb4ca0a67dddca"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/spanish-task2-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/spanish-task2-train
    checksum: "bdc67eedd74b6f5781dec6ca2137c318"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/spanish-task2-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/spanish-task2-dev
    checksum: "7ec0f963a7d076dda2dd4013f6e20d51"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/spanish-task2-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/spanish-task2-test
    checksum: "eff293e59ac132ca563bca49e5bad85a"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/spanish-task3-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/spanish-task3-train
    checksum: "068046fd4229f427b0c137c779b1eee8"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/spanish-task3-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/spanish-task3-dev
    checksum: "fd41ab533a66d9d36f6943718b0e0242"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/spanish-task3-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/spanish-task3-test
    checksum: "e530f50b447774728bce1ffb0c51a3a2"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/turkish-task1-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/turkish-task1-train
    checksum: "a556c2c0f5ac4092d15f040fb5cc57fb"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/turkish-task1-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/turkish-task1-dev
    checksum: "a3a9cb16617403a6cec59e9f6dbb0bd8"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/turkish-task1-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/turkish-task1-test
    checksum: "a4b81f584765d49e1195ad2aa960e7fb"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/turkish-task2-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/turkish-task2-train
    checksum: "827b157ab1973905350226dbf87498bf"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/turkish-task2-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/turkish-task2-dev
    checksum: "594b039f04a3c29d1e9d0902e72346bc"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/turkish-task2-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/turkish-task2-test
    checksum: "d35122ddbaac3133687ea1b8663c6070"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/turkish-task3-train
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/turkish-task3-train
    checksum: "69fd5a4fbd782fea0a6a4c1d22ffbefe"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/turkish-task3-dev
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/turkish-task3-dev
    checksum: "aac063d370571328883405d60d0757e8"
  - dest: assets/downloads/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/turkish-task3-test
    url: ${vars.source}/ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/turkish-task3-test
    checksum: "aa9ae13e7b1ca6b585545625dc7c1090"
  - dest: assets/downloads/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/deu.trn
    url: ${vars.source}/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/deu.trn
    checksum: "fcf6a80087058d7ad0ae96d996fb58b8"
  - dest: assets/downloads/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/deu.dev
    url: ${vars.source}/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/deu.dev
    checksum: "089308887dfb1dc7648605be27cc0dc9"
  - dest: assets/downloads/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/deu.tst
    url: ${vars.source}/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/deu.tst
    checksum: "d9dad360568af891f2503c0e64230511"
  - dest: assets/downloads/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/eng.trn
    url: ${vars.source}/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/eng.trn
    checksum: "552443ac8efa5e66b6047594a1675442"
  - dest: assets/downloads/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/eng.dev
    url: ${vars.source}/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/eng.dev
    checksum: "27429f148b9540393cae3c9a1f4ce6ab"
  - dest: assets/downloads/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/eng.tst
    url: ${vars.source}/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/eng.tst
    checksum: "4e31aeb0d35e005360981382be9ba330"
  - dest: assets/downloads/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/fin.trn
    url: ${vars.source}/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/fin.trn
    checksum: "1c4cad1138f73e57faaa5e60f4fafbfc"
  - dest: assets/downloads/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/fin.dev
    url: ${vars.source}/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/fin.dev
    checksum: "4e16926e78b0c09fec793258d2ff5d36"
  - dest: assets/downloads/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/fin.tst
    url: ${vars.source}/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/fin.tst
    checksum: "09db4983eb295e2891209e75dc68ade5"
  - dest: assets/downloads/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/hun.trn
    url: ${vars.source}/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/hun.trn
    checksum: "4e0e128139509aa3e2a82bd26f44131a"
  - dest: assets/downloads/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/hun.dev
    url: ${vars.source}/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/hun.dev
    checksum: "ecc52d138f0a8aa0e47876ec7d9d6149"
  - dest: assets/downloads/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/hun.tst
    url: ${vars.source}/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/hun.tst
    checksum: "3c61979b51665a19bf8a5438d6a2cda2"
  - dest: assets/downloads/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/kat.trn
    url: ${vars.source}/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/kat.trn
    checksum: "9b9b7c075e61800a450fb82d91789bec"
  - dest: assets/downloads/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/kat.dev
    url: ${vars.source}/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/kat.dev
    checksum: "952238858a73c7b8a48feee8e4e5a25a"
  - dest: assets/downloads/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/kat.tst
    url: ${vars.source}/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/kat.tst
    checksum: "7155dfe9873e8b502c4faf3b4cec4831"
  - dest: assets/downloads/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/nav.trn
    url: ${vars.source}/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/nav.trn
    checksum: "14d0930d064b82d86413b833accac23f"
  - dest: assets/downloads/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/nav.dev
    url: ${vars.source}/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/nav.dev
    checksum: "99de151c238faf669a0dbeb4c06e4442"
  - dest: assets/downloads/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/nav.tst
    url: ${vars.source}/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/nav.tst
    checksum: "d1d627a5dfedbb7b2df54162e0954ea0"
  - dest: assets/downloads/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/rus.trn
    url: ${vars.source}/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/rus.trn
    checksum: "9a077e35531cc0fb0782a023ff31789d"
  - dest: assets/downloads/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/rus.dev
    url: ${vars.source}/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/rus.dev
    checksum: "ba26d3941b480681e93252a8e84ea454"
  - dest: assets/downloads/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/rus.tst
    url: ${vars.source}/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/rus.tst
    checksum: "723dae3d87a9c8c6263b01e0c7268f78"
  - dest: assets/downloads/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/spa.trn
    url: ${vars.source}/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/spa.trn
    checksum: "414bc3343e0527f2f3f16cb58a69b9d2"
  - dest: assets/downloads/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/spa.dev
    url: ${vars.source}/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/spa.dev
    checksum: "b7aaa13443782ec2714f12b8e125e9e8"
  - dest: assets/downloads/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/spa.tst
    url: ${vars.source}/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/spa.tst
    checksum: "5b3f493bd87577aa7f0e5a0c54b23406"
  - dest: assets/downloads/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/tur.trn
    url: ${vars.source}/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/tur.trn
    checksum: "0da9a33b119b932b2220ceecc98a0525"
  - dest: assets/downloads/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/tur.dev
    url: ${vars.source}/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/tur.dev
    checksum: "ac4772933a733abcb8ddfcabe5958480"
  - dest: assets/downloads/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/tur.tst
    url: ${vars.source}/sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1/data/tur.tst
    checksum: "2b4b8581ae0db83aaae9f2dd55581675"
  - dest: assets/downloads/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/arabic-train-high
    url: ${vars.source}/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/arabic-train-high
    checksum: "44c8bf154f043f35a636eadcbad93228"
  - dest: assets/downloads/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/arabic-dev
    url: ${vars.source}/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/arabic-dev
    checksum: "e4dd4922816436266fe51263c332ad30"
  - dest: assets/downloads/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/finnish-train-high
    url: ${vars.source}/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/finnish-train-high
    checksum: "973849136d50d6ab541a9fedb5e72f9f"
  - dest: assets/downloads/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/finnish-dev
    url: ${vars.source}/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/finnish-dev
    checksum: "0a6590c79b2ed1ea9623d0da9bb2d6ab"
  - dest: assets/downloads/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/georgian-train-high
    url: ${vars.source}/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/georgian-train-high
    checksum: "34e072b37d074e418b5fe6ecea1df7b8"
  - dest: assets/downloads/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/georgian-dev
    url: ${vars.source}/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/georgian-dev
    checksum: "2767dd347bab27cb2ac69853d9eb4e9b"
  - dest: assets/downloads/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/hungarian-train-high
    url: ${vars.source}/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/hungarian-train-high
    checksum: "fcca1c7a3cb374af0b55f9ff312b497b"
  - dest: assets/downloads/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/hungarian-dev
    url: ${vars.source}/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/hungarian-dev
    checksum: "f4a2991a858c154310fc2eebdeb28c96"
  - dest: assets/downloads/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/maltese-train-high
    url: ${vars.source}/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/maltese-train-high
    checksum: "c36655057b1ce10c0a8b2bcbe2c9bc17"
  - dest: assets/downloads/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/maltese-dev
    url: ${vars.source}/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/maltese-dev
    checksum: "817901a74719530658c3fc082d84d832"
  - dest: assets/downloads/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/navajo-train-high
    url: ${vars.source}/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/navajo-train-high
    checksum: "c383a149455000b910a52db4e3592fb0"
  - dest: assets/downloads/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/navajo-dev
    url: ${vars.source}/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/navajo-dev
    checksum: "744a680f7115d935af80bfe1a778048e"
  - dest: assets/downloads/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/spanish-train-high
    url: ${vars.source}/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/spanish-train-high
    checksum: "2e87a9e1c739750fedfddbb076371f71"
  - dest: assets/downloads/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/spanish-dev
    url: ${vars.source}/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/spanish-dev
    checksum: "32f060437436a239c80453494f354fed"
  - dest: assets/downloads/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/turkish-train-high
    url: ${vars.source}/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/turkish-train-high
    checksum: "2031f915d18955bc57c0454a448e25b0"
  - dest: assets/downloads/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/turkish-dev
    url: ${vars.source}/sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/turkish-dev
    checksum: "d44b870a416d0c5d641a7583d614ec96"
  - dest: assets/downloads/sigmorphon/2022InflectionST/e96ceb622317930741913ecf3c31604a00aa44a6/part1/development_languages/ara_large.train
    url: ${vars.source}/sigmorphon/2022InflectionST/e96ceb622317930741913ecf3c31604a00aa44a6/part1/development_languages/ara_large.train
    checksum: "566c040587dad0c83a6ac575081135b0"
  - dest: assets/downloads/sigmorphon/2022InflectionST/e96ceb622317930741913ecf3c31604a00aa44a6/part1/development_languages/ara.dev
    url: ${vars.source}/sigmorphon/2022InflectionST/e96ceb622317930741913ecf3c31604a00aa44a6/part1/development_languages/ara.dev
    checksum: "212ec99eb97bc8264312472d86a36d31"
  - dest: assets/downloads/sigmorphon/2022InflectionST/e96ceb622317930741913ecf3c31604a00aa44a6/part1/development_languages/hun_large.train
    url: ${vars.source}/sigmorphon/2022InflectionST/e96ceb622317930741913ecf3c31604a00aa44a6/part1/development_languages/hun_large.train
    checksum: "9e479a9c48dc33f2f001871060bf0222"
  - dest: assets/downloads/sigmorphon/2022InflectionST/e96ceb622317930741913ecf3c31604a00aa44a6/part1/development_languages/hun.dev
    url: ${vars.source}/sigmorphon/2022InflectionST/e96ceb622317930741913ecf3c31604a00aa44a6/part1/development_languages/hun.dev
    checksum: "ab7bed4d10387bbf93e199cb10bdb631"
  - dest: assets/downloads/sigmorphon/2022InflectionST/e96ceb622317930741913ecf3c31604a00aa44a6/part1/development_languages/kat_large.train
    url: ${vars.source}/sigmorphon/2022InflectionST/e96ceb622317930741913ecf3c31604a00aa44a6/part1/development_languages/kat_large.train
    checksum: "ba443b4fc0e387590aeabc951967bf87"
  - dest: assets/downloads/sigmorphon/2022InflectionST/e96ceb622317930741913ecf3c31604a00aa44a6/part1/development_languages/kat.dev
    url: ${vars.source}/sigmorphon/2022InflectionST/e96ceb622317930741913ecf3c31604a00aa44a6/part1/development_languages/kat.dev
    checksum: "2d923fe9e222f6c5a1009f25faf93742"
  - dest: assets/downloads/sigmorphon/2022InflectionST/e96ceb622317930741913ecf3c31604a00aa44a6/part1/development_languages/tur_large.train
    url: ${vars.source}/sigmorphon/2022InflectionST/e96ceb622317930741913ecf3c31604a00aa44a6/part1/development_languages/tur_large.train
    checksum: "d23e320f8ebbda19880168b48573590e"
  - dest: assets/downloads/sigmorphon/2022InflectionST/e96ceb622317930741913ecf3c31604a00aa44a6/part1/development_languages/tur.dev
    url: ${vars.source}/sigmorphon/2022InflectionST/e96ceb622317930741913ecf3c31604a00aa44a6/part1/development_languages/tur.dev
    checksum: "25530231c244503e134564c1ad8f37c0"
  - dest: assets/downloads/sigmorphon/2021Task0/a8b31713b838bdb32a9bd84a866ee7d330a0badb/part1/development_languages/deu.train
    url: ${vars.source}/sigmorphon/2021Task0/a8b31713b838bdb32a9bd84a866ee7d330a0badb/part1/development_languages/deu.train
    checksum: "1fdaeb4ed6acd41eb3fcf685dab794ab"
  - dest: assets/downloads/sigmorphon/2021Task0/a8b31713b838bdb32a9bd84a866ee7d330a0badb/part1/development_languages/deu.dev
    url: ${vars.source}/sigmorphon/2021Task0/a8b31713b838bdb32a9bd84a866ee7d330a0badb/part1/development_languages/deu.dev
    checksum: "681360c23443aa218341f107e8e34354"
  - dest: assets/downloads/sigmorphon/2021Task0/a8b31713b838bdb32a9bd84a866ee7d330a0badb/part1/development_languages/rus.dev
    url: ${vars.source}/sigmorphon/2021Task0/a8b31713b838bdb32a9bd84a866ee7d330a0badb/part1/development_languages/rus.dev
    checksum: "45be2bd7c4f38c3ad2ae29dbdd0bb93d"
  - dest: assets/downloads/sigmorphon/2021Task0/a8b31713b838bdb32a9bd84a866ee7d330a0badb/part1/development_languages/ara.dev
    url: ${vars.source}/sigmorphon/2021Task0/a8b31713b838bdb32a9bd84a866ee7d330a0badb/part1/development_languages/ara.dev
    checksum: "231addc4135aa719e23dd88e0b34b0a5"
  - dest: assets/downloads/marfors/paradigmextract/9a2801798c17cfa6e2c378445ea9eb9011610c18/paradigms/es_verb_train.p
    url: ${vars.source}/marfors/paradigmextract/9a2801798c17cfa6e2c378445ea9eb9011610c18/paradigms/es_verb_train.p
    checksum: "32592231af1d3c48ae6797f7916e6062"
  - dest: assets/downloads/marfors/paradigmextract/9a2801798c17cfa6e2c378445ea9eb9011610c18/paradigms/finnish_nounadj.p
    url: ${vars.source}/marfors/paradigmextract/9a2801798c17cfa6e2c378445ea9eb9011610c18/paradigms/finnish_nounadj.p
    checksum: "4f6e9015297674313948dc3bc22b871c"
  - dest: assets/downloads/marfors/paradigmextract/9a2801798c17cfa6e2c378445ea9eb9011610c18/paradigms/finnish_verbs.p
    url: ${vars.source}/marfors/paradigmextract/9a2801798c17cfa6e2c378445ea9eb9011610c18/paradigms/finnish_verbs.p
    checksum: "191857e5731f2610631497e70521babb"
  - dest: assets/downloads/UniversalDependencies/UD_German-GSD/297fcf350481058d0737a27f0f8fd03b2eadd67a/de_gsd-ud-dev.conllu
    url: ${vars.source}/UniversalDependencies/UD_German-GSD/297fcf350481058d0737a27f0f8fd03b2eadd67a/de_gsd-ud-dev.conllu
    checksum: "64f2a898f9a12c95cfbeb84f27d5fea3"
  - dest: assets/downloads/UniversalDependencies/UD_German-GSD/297fcf350481058d0737a27f0f8fd03b2eadd67a/de_gsd-ud-test.conllu
    url: ${vars.source}/UniversalDependencies/UD_German-GSD/297fcf350481058d0737a27f0f8fd03b2eadd67a/de_gsd-ud-test.conllu
    checksum: "4f2eecbf1322df6b19c068b56ebc44e9"
  - dest: assets/downloads/UniversalDependencies/UD_English-EWT/15d613d8447b3478787d4c278730a1e48a945efb/en_ewt-ud-dev.conllu
    url: ${vars.source}/UniversalDependencies/UD_English-EWT/15d613d8447b3478787d4c278730a1e48a945efb/en_ewt-ud-dev.conllu
    checksum: "cb1da95ff28a449cb9bc286c922e15e1"
  - dest: assets/downloads/UniversalDependencies/UD_English-EWT/15d613d8447b3478787d4c278730a1e48a945efb/en_ewt-ud-test.conllu
    url: ${vars.source}/UniversalDependencies/UD_English-EWT/15d613d8447b3478787d4c278730a1e48a945efb/en_ewt-ud-test.conllu
    checksum: "01630da0129f8600ef761dbcfd18b9e2"
  - dest: assets/downloads/UniversalDependencies/UD_Spanish-GSD/57c045644664e5c1e169263cc4e3b95e40c078ba/es_gsd-ud-dev.conllu
    url: ${vars.source}/UniversalDependencies/UD_Spanish-GSD/57c045644664e5c1e169263cc4e3b95e40c078ba/es_gsd-ud-dev.conllu
    checksum: "1ebaad910aec27306b6a5d124de6bb73"
  - dest: assets/downloads/UniversalDependencies/UD_Spanish-GSD/57c045644664e5c1e169263cc4e3b95e40c078ba/es_gsd-ud-test.conllu
    url: ${vars.source}/UniversalDependencies/UD_Spanish-GSD/57c045644664e5c1e169263cc4e3b95e40c078ba/es_gsd-ud-test.conllu
    checksum: "bb70f0545e0b6aad7b9bbd2ccffcf126"
  - dest: assets/downloads/UniversalDependencies/UD_Russian-GSD/5400f2fd7264b7699727bb61b09f53841899df26/ru_gsd-ud-dev.conllu
    url: ${vars.source}/UniversalDependencies/UD_Russian-GSD/5400f2fd7264b7699727bb61b09f53841899df26/ru_gsd-ud-dev.conllu
    checksum: "a21e8cffdccdf9ce56834675b7111fe0"
  - dest: assets/downloads/UniversalDependencies/UD_Russian-GSD/5400f2fd7264b7699727bb61b09f53841899df26/ru_gsd-ud-test.conllu
    url: ${vars.source}/UniversalDependencies/UD_Russian-GSD/5400f2fd7264b7699727bb61b09f53841899df26/ru_gsd-ud-test.conllu
    checksum: "79bf213b941c8611ac9097e24e3457a0"
  - dest: assets/downloads/UniversalDependencies/UD_Russian-Taiga/3c64a056edcd5c6e2c29b3724d973729c354e016/ru_taiga-ud-dev.conllu
    url: ${vars.source}/UniversalDependencies/UD_Russian-Taiga/3c64a056edcd5c6e2c29b3724d973729c354e016/ru_taiga-ud-dev.conllu
    checksum: "d128135fc423a26a8074aef987cdf08d"
  - dest: assets/downloads/UniversalDependencies/UD_Russian-Taiga/3c64a056edcd5c6e2c29b3724d973729c354e016/ru_taiga-ud-test.conllu
    url: ${vars.source}/UniversalDependencies/UD_Russian-Taiga/3c64a056edcd5c6e2c29b3724d973729c354e016/ru_taiga-ud-test.conllu
    checksum: "7228e00f8a5097bff5fb140eeeaa399c"
  - dest: assets/downloads/UniversalDependencies/UD_Finnish-TDT/5e3a88a671ea673fa330e10cc59f54da587a95a7/fi_tdt-ud-dev.conllu
    url: ${vars.source}/UniversalDependencies/UD_Finnish-TDT/5e3a88a671ea673fa330e10cc59f54da587a95a7/fi_tdt-ud-dev.conllu
    checksum: "2ea22d5d3d91f97943432a9e9b3c44fe"
  - dest: assets/downloads/UniversalDependencies/UD_Finnish-TDT/5e3a88a671ea673fa330e10cc59f54da587a95a7/fi_tdt-ud-test.conllu
    url: ${vars.source}/UniversalDependencies/UD_Finnish-TDT/5e3a88a671ea673fa330e10cc59f54da587a95a7/fi_tdt-ud-test.conllu
    checksum: "46fbc2504f5a1fc9b3bc286a087474a9"
  - dest: assets/downloads/UniversalDependencies/UD_Finnish-FTB/2dd197c1f7c4b9b6d69be1e3f826162a4443af96/fi_ftb-ud-dev.conllu
    url: ${vars.source}/UniversalDependencies/UD_Finnish-FTB/2dd197c1f7c4b9b6d69be1e3f826162a4443af96/fi_ftb-ud-dev.conllu
    checksum: "7aee6f1bcd34a259c8ccd2e4e1096736"
  - dest: assets/downloads/UniversalDependencies/UD_Finnish-FTB/2dd197c1f7c4b9b6d69be1e3f826162a4443af96/fi_ftb-ud-test.conllu
    url: ${vars.source}/UniversalDependencies/UD_Finnish-FTB/2dd197c1f7c4b9b6d69be1e3f826162a4443af96/fi_ftb-ud-test.conllu
    checksum: "522f4c61f25571afd8b13c75eab548f0"
  - dest: assets/downloads/UniversalDependencies/UD_Turkish-BOUN/f828b02872123a8dfb336584eab0767c4e55c5f9/tr_boun-ud-dev.conllu
    url: ${vars.source}/UniversalDependencies/UD_Turkish-BOUN/f828b02872123a8dfb336584eab0767c4e55c5f9/tr_boun-ud-dev.conllu
    checksum: "511cc74edb1bb783a4f3cf9db43ae881"
  - dest: assets/downloads/UniversalDependencies/UD_Turkish-BOUN/f828b02872123a8dfb336584eab0767c4e55c5f9/tr_boun-ud-test.conllu
    url: ${vars.source}/UniversalDependencies/UD_Turkish-BOUN/f828b02872123a8dfb336584eab0767c4e55c5f9/tr_boun-ud-test.conllu
    checksum: "de29612f0d59a7c9d7d25f07d7ee6acf"
  - dest: assets/downloads/UniversalDependencies/UD_Turkish-Kenet/acefbad96d2771a24890e72634cdb8f191c70298/tr_kenet-ud-dev.conllu
    url: ${vars.source}/UniversalDependencies/UD_Turkish-Kenet/acefbad96d2771a24890e72634cdb8f191c70298/tr_kenet-ud-dev.conllu
    checksum: "a18fa8b6d1d0147b20e0aa4e11edf310"
  - dest: assets/downloads/UniversalDependencies/UD_Turkish-Kenet/acefbad96d2771a24890e72634cdb8f191c70298/tr_kenet-ud-test.conllu
    url: ${vars.source}/UniversalDependencies/UD_Turkish-Kenet/acefbad96d2771a24890e72634cdb8f191c70298/tr_kenet-ud-test.conllu
    checksum: "c1001a138cc3dd9effc0c33011d8d1c0"
  - dest: assets/downloads/UniversalDependencies/UD_Hungarian-Szeged/8f08ba648e6f6345212a721b7cb1ad78c5924f0e/hu_szeged-ud-dev.conllu
    url: ${vars.source}/UniversalDependencies/UD_Hungarian-Szeged/8f08ba648e6f6345212a721b7cb1ad78c5924f0e/hu_szeged-ud-dev.conllu
    checksum: "785047e3814adfb8c945c9b3d6796d6f"
  - dest: assets/downloads/UniversalDependencies/UD_Hungarian-Szeged/8f08ba648e6f6345212a721b7cb1ad78c5924f0e/hu_szeged-ud-test.conllu
    url: ${vars.source}/UniversalDependencies/UD_Hungarian-Szeged/8f08ba648e6f6345212a721b7cb1ad78c5924f0e/hu_szeged-ud-test.conllu
    checksum: "ecc4d160d14dac60d46db0521195c1f8"
  - dest: assets/downloads/tmikolov/word2vec/20c129af10659f7c50e86e3be406df663beff438/questions-words.txt
    url: ${vars.source}/tmikolov/word2vec/20c129af10659f7c50e86e3be406df663beff438/questions-words.txt
    checksum: "8b7461cbf7ecc0aec9b32eb626821105"
