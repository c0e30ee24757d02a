name: NumPy, SciPy and NetworkX
language: python
packages: '{numpy,scipy,networkx}'
checked: numpy 2.4.6, scipy 1.17.1 and networkx 3.6.1 (the signatures of the functions that read and write files)
calls:
  - match: ['numpy.{load,loadtxt,genfromtxt}', 'scipy.io.{loadmat,wavfile.read}', 'networkx.read_*']
    effects: { kind: file-read, target: file|fname|file_name|filename|path|0 }
  - match: ['numpy.{save,savez,savez_compressed,savetxt}', 'scipy.io.{savemat,wavfile.write}']
    effects: { kind: file-write, target: file|fname|file_name|filename|0 }
  - match: 'networkx.write_*'
    when: { argument: path|1 }
    effects: { kind: file-write, target: path|1 }
